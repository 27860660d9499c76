package dev.rebend.verify;

import dev.rebend.kernel.Budget;
import dev.rebend.kernel.Congruence;
import dev.rebend.kernel.Conversion;
import dev.rebend.kernel.Evaluator;
import dev.rebend.kernel.Literals;
import dev.rebend.kernel.Subtyping;
import dev.rebend.kernel.Value;
import java.util.List;

/** Follows a comparison that the kernel has refused down to the innermost parts that differ. */
final class FirstDifference {
  private static final long EXTRA_STEPS = 1_000_000;

  private final Evaluator evaluator;
  private final Conversion conversion;
  private Value left;
  private Value right;

  private FirstDifference(Evaluator evaluator, Value left, Value right) {
    this.evaluator = evaluator;
    this.conversion = new Conversion(evaluator);
    this.left = left;
    this.right = right;
  }

  static FirstDifference ofSides(Evaluator evaluator, Value left, Value right) {
    FirstDifference difference = new FirstDifference(evaluator, left, right);
    return difference.after(difference::enterParts);
  }

  /** The expected type's part is on the left. */
  static FirstDifference ofTypes(Evaluator evaluator, Value expected, Value found) {
    FirstDifference difference = new FirstDifference(evaluator, expected, found);
    return difference.after(difference::enterTypes);
  }

  Value left() {
    return left;
  }

  Value right() {
    return right;
  }

  /** A search that takes longer than the check did stops at the parts that it has reached. */
  private FirstDifference after(Runnable search) {
    Budget budget = evaluator.budget();
    budget.aside(budget.spent() + EXTRA_STEPS, search);
    return this;
  }

  /** V4 to V6. */
  private void enterTypes() {
    Subtyping subtyping = new Subtyping(evaluator, conversion);
    boolean expectsLeft = true;
    while (evaluator.head(left) instanceof Value.FunctionType f && evaluator.head(right) instanceof Value.FunctionType g
        && f.quantity == g.quantity) {
      if (expectsLeft ? subtyping.fits(f.domain, g.domain) : subtyping.fits(g.domain, f.domain)) {
        Value x = Value.Variable.fresh(f.name, f.domain);
        moveTo(evaluator.codomain(f, x), evaluator.codomain(g, x));
      } else {
        moveTo(f.domain, g.domain);
        expectsLeft = !expectsLeft;
      }
    }
    if (evaluator.head(left) instanceof Value.Instance d && evaluator.head(right) instanceof Value.Instance e) {
      enterParts(expectsLeft ? d : d.widenedTowards(e), expectsLeft ? e.widenedTowards(d) : e);
    } else if (!(evaluator.head(left) instanceof Value.Kind)) {
      enterParts();
    }
  }

  private void enterParts() {
    enterParts(evaluator.head(left), evaluator.head(right));
  }

  private void enterParts(Value leftHead, Value rightHead) {
    Congruence congruence = new Congruence(evaluator);
    Literals literals = evaluator.literals();
    Value a = leftHead;
    Value b = rightHead;
    // Two closed numbers or strings differ as wholes, and not at some successor or bit.
    Value[] wholes = null;
    while (true) {
      if (wholes == null && (isLiteralData(a, literals) || isLiteralData(b, literals))) {
        wholes = new Value[] {left, right};
      }
      Congruence.Parts parts = congruence.parts(a, b);
      int index = parts == null ? -1 : indexOfDifference(parts);
      boolean endsInData = index < 0 ? literals.open(a) != null && literals.open(b) != null
          : index < parts.left().length - 1;
      if (wholes != null && endsInData) {
        moveTo(wholes[0], wholes[1]);
        return;
      } else if (index < 0) {
        return;
      }
      moveTo(parts.left()[index], parts.right()[index]);
      a = evaluator.head(left);
      b = evaluator.head(right);
    }
  }

  /** If the others are equal it is the last, so a long list is not compared again at each of its cells. */
  private int indexOfDifference(Congruence.Parts parts) {
    int last = parts.left().length - 1;
    for (int i = 0; i < last; i++) {
      if (!conversion.equal(parts.left()[i], parts.right()[i])) {
        return i;
      }
    }
    return last;
  }

  /** Whether a weak head normal form is a number or a string, compact or not. */
  static boolean isLiteralData(Value value, Literals literals) {
    if (value instanceof Value.Construction built) {
      return List.of(literals.successor, literals.u32, literals.f32, literals.text).contains(built.constructor);
    }
    return value instanceof Value.Natural || value instanceof Value.Word || value instanceof Value.Text;
  }

  private void moveTo(Value leftPart, Value rightPart) {
    evaluator.budget().spend(1);
    left = leftPart;
    right = rightPart;
  }
}
