package dev.rebend.kernel;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Section 8: whether two values are equal ({@code ≡}). {@link Congruence} has the rules. This decides what to reduce
 * first (V7), and remembers its answers, so that a shared graph is compared once.
 */
public final class Conversion {
  /** A pair that is being compared. It stands or falls with the last part of the one before it. */
  private record Unfinished(Value left, Value right, Unfinished before) {}

  private static final int FEW_LINKS = 16;

  private final Evaluator evaluator;
  private final Congruence congruence;
  /** Equal pairs whose left value already remembers another. */
  private final Set<List<Value>> alsoEqual = new HashSet<>();
  private Unfinished unfinished;

  public Conversion(Evaluator evaluator) {
    this.evaluator = evaluator;
    this.congruence = new Congruence(evaluator);
  }

  public boolean equal(Value left, Value right) {
    return compare(left, right, true);
  }

  /** V7: whether both are calls that are equal with no def unfolded. Its "no" only means "not yet". */
  boolean areEqualCalls(Value left, Value right) {
    return evaluator.fold(left) instanceof Value.Application f && evaluator.fold(right) instanceof Value.Application g
        && (f.head == g.head || !(f.head instanceof Value.Constant)) && compare(f, g, false);
  }

  private boolean compare(Value left, Value right, boolean unfolds) {
    if (left == right) {
      return true;
    }
    evaluator.budget.descend();
    Unfinished outer = unfinished;
    boolean same = compareAlongLastParts(left, right, unfolds);
    for (; unfinished != outer; unfinished = unfinished.before) {
      remember(unfinished.left, unfinished.right, same);
    }
    evaluator.budget.ascend();
    return same;
  }

  /** A loop and not a recursion on the last part, as that is where lists and numbers are long. */
  private boolean compareAlongLastParts(Value first, Value second, boolean unfolds) {
    Value left = first;
    Value right = second;
    Global unfoldedLast = null;
    int links = 0;
    while (left != right) {
      evaluator.budget.spend(2);
      // Where a long chain keeps unfolding the same def, its folded calls are compared only now and then.
      Global callee = calleeOf(left);
      boolean isRoutine = callee != null && callee == unfoldedLast && ++links > FEW_LINKS && links % FEW_LINKS != 0;
      unfoldedLast = callee;
      if (unfolds && !isRoutine && areEqualCalls(left, right)) {
        return true;
      }
      Value a = unfolds ? evaluator.head(left) : evaluator.fold(left);
      Value b = unfolds ? evaluator.head(right) : evaluator.fold(right);
      if (areKnownEqual(a, b)) {
        return true;
      }
      Congruence.Parts parts = !unfolds && a.differsFolded == b ? null : congruence.parts(a, b);
      if (parts == null) {
        return false;
      }
      int last = parts.left().length - 1;
      if (last < 0) {
        return true;
      }
      unfinished = new Unfinished(a, b, unfinished);
      for (int i = 0; i < last; i++) {
        if (!compare(parts.left()[i], parts.right()[i], unfolds)) {
          return false;
        }
      }
      left = parts.left()[last];
      right = parts.right()[last];
    }
    return true;
  }

  boolean areKnownEqual(Value a, Value b) {
    return a == b || a.equal == b || (a.equal != null && alsoEqual.contains(List.of(a, b)));
  }

  private void remember(Value a, Value b, boolean same) {
    // Literals and kinds may be shared between threads.
    if (a instanceof Value.Natural || a instanceof Value.Word || a instanceof Value.Text || a instanceof Value.Kind) {
      return;
    }
    if (!same) {
      a.differsFolded = b;
    } else if (a.equal == null) {
      a.equal = b;
    } else {
      alsoEqual.add(List.of(a, b));
    }
  }

  /** The def of a call that an unfolding has made and nothing has looked at yet; else null. */
  private static Global calleeOf(Value value) {
    return value instanceof Value.Thunk thunk && !thunk.kept && thunk.term instanceof Term.Application call
        && call.head() instanceof Term.Reference name ? name.global() : null;
  }
}
