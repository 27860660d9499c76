package dev.rebend.cli;

import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;

/** The run from which the launcher makes its AOT cache: whatever is loaded here is quick to load later. */
public final class Training {
  private Training() {}

  /** Takes the folder of the training programs. */
  public static void main(String[] arguments) {
    String valid = Path.of(arguments[0], "valid.bend").toString();
    String faulty = Path.of(arguments[0], "faulty.bend").toString();
    String reference = Path.of(arguments[0], "reference.bend").toString();
    String[][] commands = {
      {"check", valid, faulty},
      {"check", "--format", "json", valid, faulty},
      {"replay", "--reference", reference, valid},
      {"replay", "--format", "json", "--reference", reference, valid},
      {"eval", valid},
      {"eval", "--symbolic", valid},
    };
    for (String[] command : commands) {
      Main.run(command, new PrintWriter(Writer.nullWriter()), new PrintWriter(Writer.nullWriter()));
    }
  }
}
