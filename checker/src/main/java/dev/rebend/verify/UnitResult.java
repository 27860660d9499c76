package dev.rebend.verify;

import dev.rebend.kernel.Global;
import dev.rebend.report.Diagnostic;
import dev.rebend.source.SourceError;
import java.util.Collection;
import java.util.List;

/**
 * What checking one unit gave, before it is known whether something that it depends on failed.
 *
 * @param error null if it passed, or was not checked
 * @param failedInBody whether the signature passed before the error
 * @param mentions the names in what was checked (W4)
 */
record UnitResult(Diagnostic error, boolean failedInBody, List<Diagnostic> warnings, Collection<Global> mentions,
    boolean cached) {
  static UnitResult failed(Diagnostic error) {
    return new UnitResult(error, false, List.of(), List.of(), false);
  }

  UnitResult with(Diagnostic reworded) {
    return new UnitResult(reworded, failedInBody, warnings, mentions, cached);
  }

  boolean isUndecided() {
    return error != null && isUndecided(error);
  }

  static boolean isUndecided(Diagnostic error) {
    return error.code().equals(SourceError.LIMIT) || error.code().equals(Verifier.INTERNAL_ERROR);
  }
}
