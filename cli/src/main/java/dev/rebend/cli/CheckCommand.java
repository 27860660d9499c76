package dev.rebend.cli;

import dev.rebend.Options;
import dev.rebend.Rebend;
import dev.rebend.report.Report;
import java.nio.file.Path;

/** {@code rebend check}. */
final class CheckCommand extends ReportCommand {
  CheckCommand(Console console) {
    super(console, "check", "Type-check proofs, and report every declaration that fails.", """
        # Check every PROOF.bend below a folder.
        rebend check proofs
        # Check again on every save.
        rebend check --watch PROOF.bend
        # Print text, and write two reports for CI.
        rebend check . --format text --format sarif=out.sarif --format junit=out.xml
        """);
    reportOptions();
  }

  @Override
  Report report(Options options, Path[] paths) {
    return new Rebend(options).check(paths);
  }
}
