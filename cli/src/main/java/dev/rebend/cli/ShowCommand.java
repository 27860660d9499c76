package dev.rebend.cli;

import dev.rebend.Lookup;
import dev.rebend.Rebend;
import dev.rebend.report.Format;
import dev.rebend.report.JsonFormat;
import dev.rebend.report.ShowFormat;
import dev.rebend.report.TextFormat;
import java.nio.file.Path;

/** {@code rebend show}. */
final class ShowCommand extends ProgramCommand {
  ShowCommand(Console console) {
    super(console, "show", "Print a declaration, its uses and users, and what it rests on.", """
        # Read a law and its proof.
        rebend show PROOF.bend Laws.add_zero
        # Follow the proof goal by goal.
        rebend show PROOF.bend add_zero --steps
        """);
    parameter("FILE", "1", Path.class, "The program. It is checked first, and need not pass.");
    parameter("NAME", "1", String.class, "A type, def or law. Its alias may be left out if that is unambiguous.");
    flag("--steps", "Also list the proof's steps, each with its goal.");
    option("--reference", "FILE", Path.class, "Also load these reference laws.");
    outputOptions(Format.TEXT, Format.JSON);
    programOptions();
  }

  @Override
  int run() {
    Outputs outputs = outputs();
    Lookup lookup = new Rebend(options().reference(value("--reference", null))).show(value(0, null), value(1, null));
    if (lookup.shown() == null) {
      console.err().print(TextFormat.write(lookup.errors(), isColoured(console.err())));
    } else {
      outputs.write((format, _) -> format == Format.JSON ? JsonFormat.write(lookup.shown())
          : ShowFormat.write(lookup.shown(), has("--steps")));
    }
    return lookup.exitCode();
  }
}
