package dev.rebend.kernel;

/** V4 to V6: whether one type fits another ({@code ≤}). Where none of those rules applies, they must be equal. */
public final class Subtyping {
  private final Evaluator evaluator;
  private final Conversion conversion;

  public Subtyping(Evaluator evaluator, Conversion conversion) {
    this.evaluator = evaluator;
    this.conversion = conversion;
  }

  public boolean fits(Value type, Value expected) {
    if (type == expected || conversion.areEqualCalls(type, expected)) {
      return true;
    }
    evaluator.budget.spend(1);
    Value a = evaluator.head(type);
    Value b = evaluator.head(expected);
    if (conversion.areKnownEqual(a, b)) {
      return true;
    } else if (a instanceof Value.Kind g && b instanceof Value.Kind h) {
      return quantityFits(g.quantity, h.quantity);
    } else if (a instanceof Value.FunctionType f && b instanceof Value.FunctionType g) {
      return functionTypeFits(f, g);
    } else if (a instanceof Value.Instance narrow && b instanceof Value.Instance wide) {
      return conversion.equal(narrow.widenedTowards(wide), wide);
    }
    return conversion.equal(a, b);
  }

  /** V4. */
  private boolean functionTypeFits(Value.FunctionType f, Value.FunctionType g) {
    evaluator.budget.descend();
    Value x = Value.Variable.fresh(g.name, g.domain);
    boolean fits = f.quantity == g.quantity && fits(g.domain, f.domain)
        && fits(evaluator.codomain(f, x), evaluator.codomain(g, x));
    evaluator.budget.ascend();
    return fits;
  }

  /** V5. */
  private boolean quantityFits(Value given, Value wanted) {
    evaluator.budget.spend(1);
    Value g = evaluator.head(given);
    Value h = evaluator.head(wanted);
    if (g == Value.TWO || h == Value.ZERO || h == Value.ONE) {
      return true;
    }
    if (g instanceof Value.Application minimum && minimum.head == Value.MINIMUM) {
      return quantityFits(minimum.arguments[0], h) && quantityFits(minimum.arguments[1], h);
    }
    if (h instanceof Value.Application minimum && minimum.head == Value.MINIMUM) {
      return quantityFits(g, minimum.arguments[0]) || quantityFits(g, minimum.arguments[1]);
    }
    return conversion.equal(g, h);
  }
}
