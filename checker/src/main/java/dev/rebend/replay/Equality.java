package dev.rebend.replay;

import dev.rebend.kernel.Conversion;
import dev.rebend.kernel.Evaluator;
import dev.rebend.kernel.Value;
import dev.rebend.numeric.Nat;
import java.util.SplittableRandom;

/**
 * Decides one equation by computing both sides. Floats compare by their bits, functions on samples, and evidence
 * inside values not at all.
 */
final class Equality {
  /** The innermost parts at which two values differ. */
  record Difference(Value left, Value right) {}

  private static final int FUNCTION_SAMPLES = 6;

  private final Session session;
  private final Evaluator evaluator;
  /** The attempt whose unknowns may be assigned to make the equation true; null when it is only tested. */
  private final Attempt solving;
  private Difference difference;
  private Value stuck;
  private boolean sampled;

  Equality(Session session, Attempt solving) {
    this.session = session;
    this.evaluator = session.evaluator();
    this.solving = solving;
  }

  Truth decide(Value.Equation equation) {
    return compare(equation.left, equation.right, equation.type);
  }

  /** The innermost parts that differ, after {@code FALSE}. */
  Difference difference() {
    return difference;
  }

  /** Whether two functions were taken as equal because they agree on samples. */
  boolean sampled() {
    return sampled;
  }

  /** False for a def that is stuck on data which breaks an invariant that has not been looked at yet. */
  boolean isStuckForGood() {
    return !(stuck instanceof Value.Application call && call.head instanceof Value.Constant constant
        && constant.global.unfoldsAt(Integer.MAX_VALUE)) || solving.atoms.isEmpty();
  }

  /** Why the answer is {@code UNKNOWN}. */
  String obstacle() {
    return "a value does not compute: " + session.show(stuck);
  }

  private Truth compare(Value left, Value right, Value type) {
    evaluator.budget().descend();
    Truth truth = Truth.TRUE;
    Value[] next = {left, right, type};
    while (next != null) {
      evaluator.budget().spend(4);
      Value of = evaluator.head(next[2]);
      if (session.claims().isEvidence(of)) {
        break;
      }
      Value a = solving == null ? evaluator.head(next[0]) : solving.reduceSide(next[0], next[1]);
      Value b = solving == null ? evaluator.head(next[1]) : solving.reduceSide(next[1], a);
      next = null;
      if (a == b) {
        break;
      } else if (a instanceof Value.Natural m && b instanceof Value.Natural n && !m.count.isZero() && !n.count.isZero()
          && (m.rest != null || n.rest != null)) {
        Nat common = m.count.min(n.count);
        next = new Value[] {m.less(common), n.less(common), of};
      } else if (a instanceof Value.Natural m && b instanceof Value.Natural n) {
        truth = truth.and(sameIf(m.count.equals(n.count), a, b));
      } else if (a instanceof Value.Word v && b instanceof Value.Word w) {
        truth = truth.and(sameIf(v.bits == w.bits, a, b));
      } else if (evaluator.literals().open(a) instanceof Value.Construction c
          && evaluator.literals().open(b) instanceof Value.Construction d && of instanceof Value.Instance instance) {
        truth = truth.and(sameIf(c.constructor == d.constructor, a, b));
        Value[] types = session.claims().fieldTypes(instance, c.constructor, c.fields);
        for (int i = 0; truth != Truth.FALSE && i < types.length; i++) {
          if (i < types.length - 1) {
            truth = truth.and(compare(c.fields[i], d.fields[i], types[i]));
          } else {
            next = new Value[] {c.fields[i], d.fields[i], types[i]};
          }
        }
      } else {
        truth = truth.and(compareOthers(a, b, of));
      }
    }
    evaluator.budget().ascend();
    return truth;
  }

  private Truth compareOthers(Value a, Value b, Value type) {
    if (type instanceof Value.FunctionType function) {
      Session.Samples samples = session.samples(function.domain, FUNCTION_SAMPLES, 3, new SplittableRandom(0));
      sampled |= !samples.areAll();
      Truth truth = Truth.TRUE;
      for (int i = 0; truth != Truth.FALSE && i < samples.values().size(); i++) {
        Value x = samples.values().get(i);
        truth = truth.and(compare(evaluator.apply(a, x), evaluator.apply(b, x), evaluator.codomain(function, x)));
      }
      return truth == Truth.FALSE && samples.restOnSampling() ? unknown(a) : truth;
    }
    if (new Conversion(evaluator).equal(a, b)) {
      return Truth.TRUE;
    }
    boolean areApart = (a instanceof Value.Instance d && b instanceof Value.Instance e && d.datatype != e.datatype)
        || (a instanceof Value.QuantityLiteral && b instanceof Value.QuantityLiteral);
    return areApart ? sameIf(false, a, b) : unknown(a instanceof Value.Application ? a : b);
  }

  private Truth unknown(Value value) {
    stuck = value;
    return Truth.UNKNOWN;
  }

  private Truth sameIf(boolean same, Value a, Value b) {
    if (!same) {
      difference = new Difference(a, b);
    }
    return same ? Truth.TRUE : Truth.FALSE;
  }
}
