package dev.rebend.cli;

import java.nio.file.Path;
import java.util.List;

/**
 * The run from which the launcher makes its AOT cache: what is loaded here is quick to load later. Every start pays a
 * little for each class in the cache, so rare paths are left out.
 */
public final class Training {
  /** A command line, and the exit code that shows that it went the intended way. */
  record Exercise(int exitCode, List<String> arguments) {
    Exercise(int exitCode, String... arguments) {
      this(exitCode, List.of(arguments));
    }
  }

  private Training() {}

  /** Takes the folder of the training programs. */
  public static void main(String[] arguments) throws ClassNotFoundException {
    // If these are loaded but not linked, JDK 25.0.3 crashes in most attempts to write the cache.
    Class.forName("java.lang.annotation.Annotation");
    Class.forName("java.security.cert.Certificate");
    Main.quickenPicocli();
    for (Exercise exercise : exercises(Path.of(arguments[0]), Path.of("results"))) {
      Main.run(Console.ofProcess(), exercise.arguments.toArray(new String[0]));
    }
  }

  static List<Exercise> exercises(Path folder, Path cache) {
    String valid = folder.resolve("valid.bend").toString();
    String faulty = folder.resolve("faulty.bend").toString();
    String reference = folder.resolve("reference.bend").toString();
    return List.of(
        new Exercise(0, "check", valid),
        new Exercise(0, valid, "--check-only"),
        new Exercise(0, "check", "--cache", cache.toString(), valid),
        new Exercise(0, "check", "--cache", cache.toString(), valid),
        new Exercise(1, "check", "--color", "always", "--jobs", "2", "--max-memory", "1g", folder.toString()),
        new Exercise(1, "check", "--format", "json", valid, faulty),
        new Exercise(0, "replay", "--instances", "10", valid),
        new Exercise(1, "replay", "--format", "json", "--reference", reference, valid, faulty),
        new Exercise(0, "eval", valid),
        new Exercise(0, "eval", "--symbolic", valid));
  }
}
