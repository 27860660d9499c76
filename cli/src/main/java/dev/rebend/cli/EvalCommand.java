package dev.rebend.cli;

import dev.rebend.Evaluation;
import dev.rebend.Rebend;
import dev.rebend.report.Format;
import dev.rebend.report.JsonFormat;
import dev.rebend.report.TextFormat;
import java.nio.file.Path;

/** {@code rebend eval}. */
final class EvalCommand extends ProgramCommand {
  EvalCommand(Console console) {
    super(console, "eval", "Print the value of a term, computed with real floats.", """
        # Print the value of main.
        rebend eval main.bend
        # Compute with real floats.
        rebend eval main.bend 'F32.add(0.1, 0.2)'
        # See what the checker makes of a term.
        rebend eval --symbolic main.bend 'n => Nat.add(2n, n)'
        """);
    parameter("FILE", "1", Path.class, "The program. It is checked first, and may be open or unsafe.");
    parameter("TERM", "0..1", String.class, "A term, as the file would write it (default main).");
    flag("--symbolic", "Print the checker's normal form, in which float arithmetic is opaque.");
    option("--reference", "FILE", Path.class, "Also load these reference laws.");
    outputOptions(Format.TEXT, Format.JSON);
    programOptions();
  }

  @Override
  int run() {
    Outputs outputs = outputs();
    Evaluation evaluation = new Rebend(options().reference(value("--reference", null)))
        .evaluate(value(0, null), value(1, "main"), has("--symbolic"));
    if (outputs.has(Format.TEXT)) {
      console.err().print(TextFormat.write(evaluation.errors(), isColoured(console.err())));
    }
    outputs.write((format, _) -> format == Format.JSON ? JsonFormat.write(evaluation)
        : evaluation.value() == null ? "" : evaluation.value() + "\n");
    return evaluation.exitCode();
  }
}
