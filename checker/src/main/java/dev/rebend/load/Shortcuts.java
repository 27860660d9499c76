package dev.rebend.load;

import dev.rebend.kernel.Global;
import dev.rebend.kernel.NativeOperation;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Decides which of a prelude's defs may be computed natively, and which of its types take literals unopened. */
final class Shortcuts {
  private static final List<String> LITERAL_TYPES = List.of("Nat", "U32", "F32", "String");
  private static final NativeOperation[] OPERATIONS = NativeOperation.values();

  private Shortcuts() {}

  /** For a def of the embedded prelude, or one that is identical to it. */
  static void enable(Global def) {
    for (NativeOperation operation : OPERATIONS) {
      if (operation.defName().equals(def.name())) {
        def.computeNatively(operation);
      }
    }
  }

  /** Enables the shortcuts that a prelude has earned, and gives its standard types. */
  static Set<Global> prepare(Namespace prelude) {
    Set<Global> standardTypes = new HashSet<>();
    EmbeddedPrelude ours = prelude instanceof EmbeddedPrelude ? null : new EmbeddedPrelude();
    for (String name : LITERAL_TYPES) {
      if (ours == null || isIdentical(name, ours, prelude)) {
        standardTypes.add(prelude.declaredGlobal(name));
      }
    }
    for (int i = 0; ours != null && i < OPERATIONS.length; i++) {
      if (isIdentical(OPERATIONS[i].defName(), ours, prelude)) {
        enable(prelude.declaredGlobal(OPERATIONS[i].defName()));
      }
    }
    return standardTypes;
  }

  /** Never by name alone: the declaration and all that it reaches must mean the same in both. */
  private static boolean isIdentical(String name, Namespace ours, Namespace theirs) {
    for (Global reached : Dependencies.reachedFrom(List.of(ours.declaredGlobal(name)))) {
      Global other = theirs.declaredGlobal(reached.name());
      if (other == null || other.hasFailed() || !Fingerprint.ofMeaning(other).equals(Fingerprint.ofMeaning(reached))) {
        return false;
      }
    }
    return true;
  }
}
