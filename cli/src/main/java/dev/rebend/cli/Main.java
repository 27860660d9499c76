package dev.rebend.cli;

import java.util.Arrays;
import java.util.List;

/** The {@code rebend} command. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    quickenPicocli();
    // System.exit would first set up a logger.
    Runtime.getRuntime().halt(run(Console.ofProcess(), arguments));
  }

  /** Picocli would otherwise look for Groovy, and load java.time and java.sql for converters that no option needs. */
  static void quickenPicocli() {
    System.setProperty("picocli.disable.closures", "true");
    System.setProperty("picocli.converters.excludes", "java.*");
  }

  /** Runs a command line, and gives its exit code. Only the command that it names is built. */
  static int run(Console console, String... arguments) {
    List<String> words = Arrays.asList(arguments);
    Subcommand named = words.isEmpty() ? null : Subcommand.named(words.getFirst());
    if (named != null) {
      return named.create(console).execute(words.subList(1, words.size()));
    }
    return (words.contains(CheckOnlyCommand.FLAG) ? new CheckOnlyCommand(console) : new RootCommand(console))
        .execute(words);
  }
}
