package dev.rebend.kernel;

import dev.rebend.numeric.Nat;
import java.util.Arrays;

/** V1 to V4, V6: one layer of {@code ≡}. Two values are equal if their heads agree and their parts are equal. */
public final class Congruence {
  /** What remains to be compared, pair by pair. */
  public record Parts(Value[] left, Value[] right) {}

  private static final Parts NOTHING_LEFT = new Parts(Value.NONE, Value.NONE);

  private final Evaluator evaluator;

  public Congruence(Evaluator evaluator) {
    this.evaluator = evaluator;
  }

  /** Of two values that are reduced, or at least folded. Null if their heads differ. */
  public Parts parts(Value a, Value b) {
    if (a instanceof Value.Construction c && b instanceof Value.Construction d) {
      return c.constructor == d.constructor ? pairwise(c.fields, d.fields) : null;
    } else if (a instanceof Value.Lambda || b instanceof Value.Lambda) {
      return applied(a, b, 1);
    } else if (a instanceof Value.Application f && b instanceof Value.Application g) {
      return applicationParts(f, g);
    } else if (a instanceof Value.Instance d && b instanceof Value.Instance e) {
      return d.datatype == e.datatype && d.removed.equals(e.removed) ? pairwise(d.arguments, e.arguments) : null;
    } else if (a instanceof Value.Equation d && b instanceof Value.Equation e) {
      return new Parts(all(d.left, d.right, d.type), all(e.left, e.right, e.type));
    } else if (a instanceof Value.FunctionType f && b instanceof Value.FunctionType g) {
      Value x = Value.Variable.fresh(f.name, f.domain);
      return f.quantity != g.quantity ? null
          : new Parts(all(f.domain, evaluator.codomain(f, x)), all(g.domain, evaluator.codomain(g, x)));
    } else if (a instanceof Value.Kind g && b instanceof Value.Kind h) {
      return new Parts(all(g.quantity), all(h.quantity));
    } else if (a instanceof Value.Matcher m && b instanceof Value.Matcher n) {
      return matcherParts(m, n);
    } else if (a instanceof Value.Rewriter r && b instanceof Value.Rewriter s) {
      Value side = Value.Variable.fresh("_", null);
      Value evidence = Value.Variable.fresh(r.rewrite.name(), null);
      return new Parts(motiveAndBody(r, side, evidence), motiveAndBody(s, side, evidence));
    } else if (a instanceof Value.Hole h && b instanceof Value.Hole k) {
      return agreeIf(h.name.equals(k.name));
    }
    return literalParts(a, b);
  }

  /** V2, and V1 for two bare defs. */
  private Parts applicationParts(Value.Application f, Value.Application g) {
    if (f.head == g.head) {
      return pairwise(f.arguments, g.arguments);
    }
    if (f.head instanceof Value.Constant c && g.head instanceof Value.Constant d) {
      int arity = Math.max(c.global.arity(), d.global.arity());
      boolean areBare = f.arguments.length == 0 && g.arguments.length == 0;
      return areBare && arity > 0 ? applied(f, g, arity) : null;
    }
    // Only a head without a name, such as a stuck match or rewrite, can be equal to another.
    boolean isNamed = f.head instanceof Value.Constant || f.head instanceof Value.Variable;
    return isNamed ? null
        : pairwise(Evaluator.concat(all(f.head), f.arguments), Evaluator.concat(all(g.head), g.arguments));
  }

  /** V2: arm by arm. */
  private Parts matcherParts(Value.Matcher m, Value.Matcher n) {
    if (m.match == null || n.match == null) {
      return agreeIf(m.match == n.match);
    }
    return m.match.constructor() == n.match.constructor() ? new Parts(arms(m), arms(n)) : null;
  }

  /** V3. */
  private Parts literalParts(Value a, Value b) {
    if (a instanceof Value.Natural m && b instanceof Value.Natural n) {
      evaluator.budget.spend(Natives.size(m.count));
      if (m.rest == null && n.rest == null) {
        return agreeIf(m.count.equals(n.count));
      }
      Nat common = m.count.min(n.count);
      return common.isZero() ? null : new Parts(all(m.less(common)), all(n.less(common)));
    } else if (a instanceof Value.Word v && b instanceof Value.Word w) {
      return agreeIf(v.isFloat == w.isFloat && v.bits == w.bits);
    } else if (a instanceof Value.Text s && b instanceof Value.Text t) {
      return agreeIf(Arrays.equals(s.codes, s.start, s.codes.length, t.codes, t.start, t.codes.length));
    }
    Value.Construction c = evaluator.literals.open(a);
    Value.Construction d = evaluator.literals.open(b);
    return c == null || d == null ? null : parts(c, d);
  }

  /** V1. */
  private Parts applied(Value f, Value g, int count) {
    Value left = f;
    Value right = g;
    for (int i = 0; i < count; i++) {
      Value x = Value.Variable.fresh(left instanceof Value.Lambda lambda ? lambda.name : "x", null);
      left = evaluator.apply(left, x);
      right = evaluator.apply(right, x);
    }
    return new Parts(all(left), all(right));
  }

  private Value[] arms(Value.Matcher matcher) {
    return all(evaluator.delay(matcher.match.hit(), matcher.environment),
        evaluator.delay(matcher.match.miss(), matcher.environment));
  }

  private Value[] motiveAndBody(Value.Rewriter rewriter, Value side, Value evidence) {
    return all(evaluator.motive(rewriter.rewrite, rewriter.environment, side, evidence),
        evaluator.delay(rewriter.rewrite.body(), rewriter.environment));
  }

  private static Parts pairwise(Value[] left, Value[] right) {
    return left.length == right.length ? new Parts(left, right) : null;
  }

  private static Parts agreeIf(boolean same) {
    return same ? NOTHING_LEFT : null;
  }

  private static Value[] all(Value... values) {
    return values;
  }
}
