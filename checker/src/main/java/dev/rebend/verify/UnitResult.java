package dev.rebend.verify;

import dev.rebend.kernel.Global;
import dev.rebend.report.Diagnostic;
import dev.rebend.source.SourceError;
import java.util.Collection;
import java.util.List;
import java.util.function.Supplier;

/**
 * What checking one unit gave, before it is known whether something that it depends on failed.
 *
 * @param error null if it passed, or was not checked
 * @param nameHint searches for the name that was meant; null unless the error is an unknown name
 * @param failedInBody whether the signature passed before the error
 * @param mentions the names in what was checked (W4)
 */
record UnitResult(Diagnostic error, Supplier<String> nameHint, boolean failedInBody, List<Diagnostic> warnings,
    Collection<Global> mentions, boolean cached) {
  static final UnitResult FROM_CACHE = new UnitResult(null, null, false, List.of(), List.of(), true);

  static UnitResult passed(List<Diagnostic> warnings, Collection<Global> mentions) {
    return new UnitResult(null, null, false, warnings, mentions, false);
  }

  static UnitResult failed(Diagnostic error) {
    return failed(error, null, false);
  }

  static UnitResult failed(Diagnostic error, Supplier<String> nameHint, boolean inBody) {
    return new UnitResult(error, nameHint, inBody, List.of(), List.of(), false);
  }

  boolean isUndecided() {
    return error != null && isUndecided(error);
  }

  static boolean isUndecided(Diagnostic error) {
    return error.code().equals(SourceError.LIMIT) || error.code().equals(Verifier.INTERNAL_ERROR);
  }
}
