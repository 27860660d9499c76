package dev.rebend.kernel;

import dev.rebend.numeric.Nat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Section 8: whether two values are equal, or one type fits another. */
public final class Conversion {
  /** The innermost parts at which two values were found to differ. */
  public record Difference(Value left, Value right) {}

  /** {@code FOLDED} is {@code EQUAL} with no def unfolded (V7): its "no" only means "not yet". */
  private enum Mode { FOLDED, EQUAL, FITS }

  /** What remains to be compared, pair by pair, of two values with the same head. */
  private record Parts(Value[] left, Value[] right) {}

  private record Pair(Value left, Value right) {}

  private static final int FEW_LINKS = 16;
  private static final Parts NOTHING_LEFT = new Parts(Value.NONE, Value.NONE);

  private final Evaluator evaluator;
  /** The pairs that are being compared, flattened. Each stands or falls with the last part of the one before it. */
  private final List<Value> unfinished = new ArrayList<>();
  /** Equal pairs whose left value already remembers another. */
  private final Set<Pair> alsoEqual = new HashSet<>();
  private Difference difference;

  public Conversion(Evaluator evaluator) {
    this.evaluator = evaluator;
  }

  public boolean equal(Value left, Value right) {
    return compare(left, right, Mode.EQUAL);
  }

  public boolean fits(Value type, Value expected) {
    return (type == Value.DATA && expected == Value.TYPE) || compare(type, expected, Mode.FITS);
  }

  /** Where the last comparison failed. */
  public Difference difference() {
    return difference;
  }

  private boolean compare(Value left, Value right, Mode mode) {
    if (left == right) {
      return true;
    }
    evaluator.budget.descend();
    int start = unfinished.size();
    boolean same = compareAlongLastParts(left, right, mode);
    while (unfinished.size() > start) {
      Value second = unfinished.removeLast();
      Value first = unfinished.removeLast();
      if (!same) {
        first.differsFolded = second;
      } else if (first.equal == null) {
        first.equal = second;
      } else {
        alsoEqual.add(new Pair(first, second));
      }
    }
    evaluator.budget.ascend();
    return same;
  }

  /** A loop and not a recursion on the last part, as that is where lists and numbers are long. */
  private boolean compareAlongLastParts(Value first, Value second, Mode firstMode) {
    Value left = first;
    Value right = second;
    Mode mode = firstMode;
    // Two closed numbers or strings differ as wholes, and not at some successor or bit.
    Difference literal = null;
    Global unfoldedLast = null;
    int links = 0;
    while (left != right) {
      evaluator.budget.spend(2);
      // Where a long chain keeps unfolding the same def, its folded calls are compared only now and then.
      Global callee = calleeOf(left);
      boolean isRoutine = callee != null && callee == unfoldedLast && ++links > FEW_LINKS && links % FEW_LINKS != 0;
      unfoldedLast = callee;
      if (mode != Mode.FOLDED && !isRoutine && areEqualCalls(evaluator.fold(left), evaluator.fold(right))) {
        return true;
      }
      Value a = mode == Mode.FOLDED ? evaluator.fold(left) : evaluator.head(left);
      Value b = mode == Mode.FOLDED ? evaluator.fold(right) : evaluator.head(right);
      if (a == b || a.equal == b || (a.equal != null && alsoEqual.contains(new Pair(a, b)))) {
        return true;
      }
      if (mode == Mode.FOLDED && a.differsFolded == b) {
        return false;
      }
      if (mode == Mode.FITS) {
        if (a instanceof Value.Kind g && b instanceof Value.Kind h) {
          return quantityFits(g.quantity, h.quantity) || differ(left, right);
        }
        if (a instanceof Value.FunctionType f && b instanceof Value.FunctionType g) {
          return f.quantity == g.quantity ? functionTypeFits(f, g) : differ(left, right);
        }
        if (a instanceof Value.Instance narrow && b instanceof Value.Instance wide && isNarrower(narrow, wide)) {
          a = new Value.Instance(narrow.datatype, narrow.arguments, wide.removed);
        }
        mode = Mode.EQUAL;
      }
      if (literal == null && (evaluator.literals.isLiteralData(a) || evaluator.literals.isLiteralData(b))) {
        literal = new Difference(left, right);
      }
      Parts parts = parts(a, b, mode);
      if (parts == null || parts.left.length != parts.right.length) {
        boolean areData = literal != null && evaluator.literals.open(a) != null && evaluator.literals.open(b) != null;
        return areData ? differ(literal.left, literal.right) : differ(left, right);
      }
      int last = parts.left.length - 1;
      if (last < 0) {
        return true;
      }
      if (belongsToThisEvaluator(a)) {
        unfinished.add(a);
        unfinished.add(b);
      }
      for (int i = 0; i < last; i++) {
        if (!compare(parts.left[i], parts.right[i], mode)) {
          return literal != null && differ(literal.left, literal.right);
        }
      }
      left = parts.left[last];
      right = parts.right[last];
    }
    return true;
  }

  /** V1 to V4, V6: null if the heads differ. */
  private Parts parts(Value a, Value b, Mode mode) {
    if (a instanceof Value.Construction c && b instanceof Value.Construction d) {
      return c.constructor == d.constructor ? new Parts(c.fields, d.fields) : null;
    } else if (a instanceof Value.Lambda || b instanceof Value.Lambda) {
      return applied(a, b, 1);
    } else if (a instanceof Value.Application f && b instanceof Value.Application g) {
      return applicationParts(f, g, mode);
    } else if (a instanceof Value.Instance d && b instanceof Value.Instance e) {
      return d.datatype == e.datatype && d.removed.equals(e.removed) ? new Parts(d.arguments, e.arguments) : null;
    } else if (a instanceof Value.Equation d && b instanceof Value.Equation e) {
      return new Parts(all(d.left, d.right, d.type), all(e.left, e.right, e.type));
    } else if (a instanceof Value.FunctionType f && b instanceof Value.FunctionType g) {
      Value x = Value.Variable.fresh(f.name, f.domain);
      return f.quantity != g.quantity ? null
          : new Parts(all(f.domain, evaluator.codomain(f, x)), all(g.domain, evaluator.codomain(g, x)));
    } else if (a instanceof Value.Kind g && b instanceof Value.Kind h) {
      return new Parts(all(g.quantity), all(h.quantity));
    } else if (a instanceof Value.Matcher m && b instanceof Value.Matcher n) {
      if (m.match == null || n.match == null) {
        return m.match == n.match ? NOTHING_LEFT : null;
      }
      return m.match.constructor() == n.match.constructor() ? new Parts(arms(m), arms(n)) : null;
    } else if (a instanceof Value.Rewriter r && b instanceof Value.Rewriter s) {
      Value side = Value.Variable.fresh("_", null);
      Value evidence = Value.Variable.fresh(r.rewrite.name(), null);
      return new Parts(motiveAndBody(r, side, evidence), motiveAndBody(s, side, evidence));
    } else if (a instanceof Value.Hole h && b instanceof Value.Hole k) {
      return h.name.equals(k.name) ? NOTHING_LEFT : null;
    }
    return literalParts(a, b);
  }

  /** V2, and V1 for two bare defs. */
  private Parts applicationParts(Value.Application f, Value.Application g, Mode mode) {
    if (f.head == g.head) {
      return new Parts(f.arguments, g.arguments);
    }
    if (f.head instanceof Value.Constant c && g.head instanceof Value.Constant d) {
      int arity = Math.max(c.global.arity(), d.global.arity());
      boolean areBare = f.arguments.length == 0 && g.arguments.length == 0;
      return mode != Mode.FOLDED && areBare && arity > 0 ? applied(f, g, arity) : null;
    }
    boolean areNamed = f.head instanceof Value.Constant || f.head instanceof Value.Variable;
    return areNamed || f.head.getClass() != g.head.getClass() ? null
        : new Parts(Evaluator.concat(all(f.head), f.arguments), Evaluator.concat(all(g.head), g.arguments));
  }

  /** V3. */
  private Parts literalParts(Value a, Value b) {
    if (a instanceof Value.Natural m && b instanceof Value.Natural n) {
      evaluator.budget.spend(Natives.size(m.count));
      if (m.rest == null && n.rest == null) {
        return m.count.equals(n.count) ? NOTHING_LEFT : null;
      }
      Nat common = m.count.min(n.count);
      return common.isZero() ? null
          : new Parts(all(Natives.plus(m.count.sub(common), m.rest)), all(Natives.plus(n.count.sub(common), n.rest)));
    } else if (a instanceof Value.Word v && b instanceof Value.Word w) {
      return v.isFloat == w.isFloat && v.bits == w.bits ? NOTHING_LEFT : null;
    } else if (a instanceof Value.Text s && b instanceof Value.Text t) {
      return Arrays.equals(s.codes, s.start, s.codes.length, t.codes, t.start, t.codes.length) ? NOTHING_LEFT : null;
    }
    Value.Construction c = evaluator.literals.open(a);
    Value.Construction d = evaluator.literals.open(b);
    return c == null || d == null ? null : parts(c, d, Mode.EQUAL);
  }

  /** V4. */
  private boolean functionTypeFits(Value.FunctionType f, Value.FunctionType g) {
    if (!fits(g.domain, f.domain)) {
      return differ(/* left= */ difference.right, /* right= */ difference.left);
    }
    Value x = Value.Variable.fresh(g.name, g.domain);
    return fits(evaluator.codomain(f, x), evaluator.codomain(g, x));
  }

  private boolean differ(Value left, Value right) {
    difference = new Difference(left, right);
    return false;
  }

  /** V5. */
  private boolean quantityFits(Value given, Value wanted) {
    evaluator.budget.spend(1);
    Value g = evaluator.head(given);
    Value h = evaluator.head(wanted);
    if (g == Value.of(Quantity.REUSABLE) || h == Value.of(Quantity.ERASED) || h == Value.of(Quantity.AFFINE)) {
      return true;
    }
    if (g instanceof Value.Application minimum && minimum.head == Value.MINIMUM) {
      return quantityFits(minimum.arguments[0], h) && quantityFits(minimum.arguments[1], h);
    }
    if (h instanceof Value.Application minimum && minimum.head == Value.MINIMUM) {
      return quantityFits(g, minimum.arguments[0]) || quantityFits(g, minimum.arguments[1]);
    }
    return equal(g, h);
  }

  /** V6: whether the first has strictly more constructors removed. */
  private static boolean isNarrower(Value.Instance narrow, Value.Instance wide) {
    if (narrow.removed.isEmpty()) {
      return false;
    }
    BitSet both = new BitSet();
    both.or(narrow.removed);
    both.or(wide.removed);
    return both.equals(narrow.removed);
  }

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

  /** V7. */
  private boolean areEqualCalls(Value a, Value b) {
    return a instanceof Value.Application f && b instanceof Value.Application g
        && (f.head == g.head || !(f.head instanceof Value.Constant)) && compare(a, b, Mode.FOLDED);
  }

  /** The def of a call that an unfolding has made and nothing has looked at yet; else null. */
  private static Global calleeOf(Value value) {
    return value instanceof Value.Thunk thunk && !thunk.kept && thunk.term instanceof Term.Application call
        && call.head() instanceof Term.Reference name ? name.global() : null;
  }

  /** Literals and the two kinds are shared between threads, so nothing may be remembered in them. */
  private static boolean belongsToThisEvaluator(Value value) {
    return value instanceof Value.Construction built ? built.fields.length > 0
        : value instanceof Value.Natural natural ? natural.rest != null
        : value instanceof Value.Instance instance ? instance.arguments.length > 0
        : value instanceof Value.Lazy || value instanceof Value.Lambda || value instanceof Value.FunctionType
            || value instanceof Value.Equation || value instanceof Value.Matcher;
  }

  private static Value[] all(Value... values) {
    return values;
  }
}
