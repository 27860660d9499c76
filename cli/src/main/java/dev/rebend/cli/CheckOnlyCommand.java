package dev.rebend.cli;

import dev.rebend.Rebend;
import dev.rebend.report.Report;
import dev.rebend.report.TextFormat;
import java.nio.file.Path;

/** {@code rebend FILE --check-only}: the words and exit codes of the reference checker, for scripts around it. */
final class CheckOnlyCommand extends ProgramCommand {
  static final String FLAG = "--check-only";

  private static final String FAILED = "SOME PROOFS FAIL\n";

  CheckOnlyCommand(Console console) {
    super(console, "rebend", """
        Stand in for 'bend FILE --check-only'.
        Prints ALL PROOFS CHECK and exits with 0, or prints SOME PROOFS FAIL and the
        errors on standard error and exits with 1.
        """, """
        rebend PROOF.bend --check-only
        """);
    parameter("FILE", "1", Path.class, "The program.");
    flag(FLAG, "Answer as the reference checker does.");
    programOptions();
  }

  @Override
  int run() {
    Path file = value(0, null);
    Report report = new Rebend(options()).check(file);
    if (report.passed()) {
      console.out().print("ALL PROOFS CHECK\n");
      return 0;
    }
    console.err().print(FAILED + TextFormat.write(report, isColoured(console.err())));
    return 1;
  }

  @Override
  int fail(int exitCode, String message) {
    console.err().print(FAILED);
    return super.fail(1, message);
  }
}
