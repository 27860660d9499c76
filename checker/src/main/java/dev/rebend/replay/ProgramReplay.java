package dev.rebend.replay;

import dev.rebend.kernel.Global;
import dev.rebend.report.Diagnostic;
import dev.rebend.report.Outcome;
import dev.rebend.report.Replay;
import dev.rebend.report.Verdict;
import dev.rebend.verify.Verification;
import dev.rebend.verify.Workers;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;

/** Replays the theorems of one program. */
public record ProgramReplay(Verification verification) {
  public static ProgramReplay run(Verification verification, ReplaySettings settings, Workers workers,
      BiConsumer<Integer, Integer> progress) {
    return new ProgramReplay(verification);
  }

  public Set<Verdict> verdicts() {
    return Set.of();
  }

  public List<Diagnostic> diagnostics() {
    return List.of();
  }

  public Global boundBy(Global law) {
    return null;
  }

  public Replay resultOf(Global theorem) {
    return verification.theorems().evidenceOf(theorem) == null ? null
        : new Replay(Outcome.SKIPPED, 0, 0, 0, "no instances are generated yet", null, List.of(), null, null, null);
  }
}
