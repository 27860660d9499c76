package dev.rebend.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.TypeConversionException;

/**
 * A command declares its arguments in its constructor and reads them in {@link #run}. It uses picocli's programmatic
 * API, as the annotations are slow to read.
 */
abstract class Command {
  static final int WRONG_USAGE = 2;
  static final int UNDECIDED = 3;
  static final int INTERNAL_ERROR = 4;

  private static final List<String> COLOUR_MODES = List.of("auto", "always", "never");

  final Console console;
  final CommandSpec spec = CommandSpec.create().interpolateVariables(false);
  private ParseResult parsed;

  /** The first line of the description is the command's summary. Examples are comments and command lines. */
  Command(Console console, String name, String description, String examples) {
    this.console = console;
    spec.name(name);
    spec.usageMessage().description(description.split("\n")).sortOptions(false).abbreviateSynopsis(true)
        .parameterListHeading("%n").footerHeading("%nExamples:%n").footer(examples.indent(2).split("\n"));
  }

  /** Gives the exit code. */
  abstract int run();

  /** Parses the arguments that follow the command's name, and runs it. Whatever goes wrong is told in one line. */
  int execute(List<String> arguments) {
    try {
      int exitCode = parseAndRun(arguments);
      IOException failure = console.out().failure();
      // A reader that has seen enough, as head does, changes no verdict.
      return failure == null || "Broken pipe".equals(failure.getMessage()) ? exitCode
          : fail(WRONG_USAGE, "cannot write to standard output: " + failure.getMessage());
    } catch (ParameterException wrong) {
      String message = wrong.getMessage();
      return fail(WRONG_USAGE, Character.toLowerCase(message.charAt(0)) + message.substring(1) + seeHelp());
    } catch (Refusal refusal) {
      return fail(WRONG_USAGE, refusal.getMessage());
    } catch (OutOfMemoryError full) {
      return fail(UNDECIDED, "ran out of memory; raise --max-memory, or lower --jobs or --max-depth");
    } catch (RuntimeException | Error fault) {
      StackTraceElement[] frames = fault.getStackTrace();
      return fail(INTERNAL_ERROR,
          "internal error, please report it: " + fault + (frames.length == 0 ? "" : " in " + frames[0]));
    }
  }

  private int parseAndRun(List<String> arguments) {
    CommandLine commandLine = new CommandLine(completeSpec()).setExpandAtFiles(false);
    parsed = commandLine.parseArgs(arguments.toArray(new String[0]));
    if (!COLOUR_MODES.contains(value("--color", "auto"))) {
      throw new Refusal("--color takes auto, always or never");
    }
    if (!parsed.isUsageHelpRequested()) {
      return run();
    }
    printHelp(commandLine);
    return 0;
  }

  final void printHelp(CommandLine commandLine) {
    if (!spec.name().equals("rebend")) {
      CommandSpec.create().name("rebend").addSubcommand(spec.name(), commandLine);
    }
    console.out().print(commandLine.getUsageMessage(isColoured(console.out()) ? Ansi.ON : Ansi.OFF));
  }

  /** Adds the options that every command ends with. To be called once. */
  final CommandSpec completeSpec() {
    spec.addOption(optionOf("--color", "WHEN", String.class,
        "auto, always or never. The default, auto, colours a terminal unless NO_COLOR is set.")
        .completionCandidates(COLOUR_MODES).build());
    return spec.addOption(OptionSpec.builder("-h", "--help").usageHelp(true).description("Show this help.").build());
  }

  /** Says why the command could not run, and gives the exit code. */
  int fail(int exitCode, String message) {
    console.err().print("rebend: " + message.replaceAll("\\p{Cntrl}+", " ") + "\n");
    return exitCode;
  }

  final String seeHelp() {
    return "; see 'rebend " + (spec.name().equals("rebend") ? "" : spec.name() + " ") + "--help'";
  }

  final boolean isColoured(Console.Stream stream) {
    String mode = value("--color", "auto");
    return mode.equals("always") || (mode.equals("auto") && stream.isTerminal() && !console.prefersNoColour());
  }

  final void flag(String name, String description) {
    spec.addOption(OptionSpec.builder(name).arity("0").type(boolean.class).description(description).build());
  }

  final void option(String name, String label, Class<?> type, String description) {
    spec.addOption(optionOf(name, label, type, description).build());
  }

  static OptionSpec.Builder optionOf(String name, String label, Class<?> type, String description) {
    OptionSpec.Builder option = OptionSpec.builder(name).paramLabel(label).type(type).description(description);
    return type == Path.class ? option.converters(Command::path) : option;
  }

  /** The next positional parameter. Its arity is {@code 1}, {@code 0..1} or, for an array type, {@code 1..*}. */
  final void parameter(String label, String arity, Class<?> type, String description) {
    int index = spec.positionalParameters().size();
    PositionalParamSpec.Builder parameter = PositionalParamSpec.builder().paramLabel(label).type(type).arity(arity)
        .index(index + (type.isArray() ? "..*" : "")).required(arity.startsWith("1")).description(description);
    spec.addPositional((type == Path.class || type == Path[].class ? parameter.converters(Command::path) : parameter)
        .build());
  }

  /** An empty argument is most likely an unset variable, and Java would take it for the current folder. */
  static Path path(String text) {
    if (text.isEmpty()) {
      throw new TypeConversionException("the path is empty");
    }
    return Path.of(text);
  }

  final boolean has(String name) {
    return parsed.hasMatchedOption(name);
  }

  final <T> T value(String name, T absent) {
    return parsed == null ? absent : parsed.matchedOptionValue(name, absent);
  }

  final <T> T value(int position, T absent) {
    return parsed.matchedPositionalValue(position, absent);
  }
}
