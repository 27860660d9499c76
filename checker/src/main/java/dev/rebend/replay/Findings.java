package dev.rebend.replay;

import dev.rebend.kernel.Global;
import dev.rebend.load.Module;
import dev.rebend.load.Program;
import dev.rebend.report.Diagnostic;
import dev.rebend.report.Outcome;
import dev.rebend.report.Replay;
import dev.rebend.source.Span;
import dev.rebend.verify.Diagnostics;
import java.util.stream.Collectors;

/** Words what replay found about a theorem that it did not confirm. */
final class Findings {
  private Findings() {}

  static Diagnostic of(Global theorem, String name, Replay replay, Program program, boolean strict) {
    if (replay.outcome() == Outcome.REFUTED) {
      return refuted(theorem, name, replay, program).in(name);
    }
    String code = replay.outcome().toString();
    String message = "`" + name + "` was " + (replay.outcome() == Outcome.SKIPPED ? "skipped: " : "never exercised: ")
        + replay.reason();
    return (strict ? Diagnostics.error(code, theorem.span(), message)
        : Diagnostics.warning(code, theorem.span(), message))
        .hint(replay.outcome() == Outcome.UNEXERCISED ? "if its hypotheses cannot all hold, it says nothing" : null)
        .in(name);
  }

  private static Diagnostics refuted(Global theorem, String name, Replay replay, Program program) {
    Replay.Failure failure = replay.failure();
    boolean byReference = failure.step().startsWith("reference law ");
    Span span = placeOf(failure, program, theorem.span());
    Diagnostics diagnostic = Diagnostics.error("refuted", span, "`" + name + "` is refuted: " + (byReference
        ? "a call made here disagrees with the " + failure.step()
        : failure.step().equals("conclusion") ? "its conclusion is false"
        : "the step `" + failure.step() + "` is false"));
    replay.counterexample().forEach((parameter, value) -> diagnostic.detail("with " + parameter, value));
    diagnostic.detail("claim", failure.claim());
    if (failure.left() != null) {
      diagnostic.detail("left", failure.left()).detail("right", failure.right());
    }
    if (failure.tensors() instanceof Replay.TensorMismatch tensors) {
      diagnostic.detail("dims", tensors.left().dims() + " and " + tensors.right().dims());
      if (tensors.coordinate() != null) {
        diagnostic.detail("first difference", "at " + tensors.coordinate() + ": " + tensors.leftCell() + "  ≠  "
            + tensors.rightCell());
      }
    }
    if (!failure.floats().isEmpty()) {
      diagnostic.detail("bits", failure.floats().entrySet().stream()
          .map(number -> number.getKey() + " is " + number.getValue()).collect(Collectors.joining(", ")));
    }
    if (span.start() != theorem.span().start() || span.file() != theorem.span().file()) {
      diagnostic.note("the theorem is stated here", theorem.span());
    }
    return diagnostic.hint(failure.restsOnSampling()
        ? "a hypothesis about all values was only tested on samples, so check that this instance meets it"
        : byReference ? "the proof may be valid, but the def that it is about does not do what the reference does"
        : null);
  }

  /** From the failure's column to the end of its line. */
  private static Span placeOf(Replay.Failure failure, Program program, Span otherwise) {
    for (Module module : program.modules()) {
      if (module.source().name().equals(failure.file())) {
        int start = module.source().offsetOf(failure.line(), failure.column());
        int end = module.source().endOf(failure.line());
        return start == otherwise.start() && module.source() == otherwise.file() ? otherwise
            : new Span(module.source(), start, end);
      }
    }
    return otherwise;
  }
}
