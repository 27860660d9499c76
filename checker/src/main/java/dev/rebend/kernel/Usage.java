package dev.rebend.kernel;

import dev.rebend.source.Span;
import java.util.ArrayList;
import java.util.List;

/**
 * Section 9: the live uses of the variables that are not reusable, innermost variable first. A variable has a first
 * use, and a second if it has more than one.
 */
record Usage(Value.Variable variable, Span first, Span second, Usage outer) {
  static final Usage NONE = new Usage(null, null, null, null);

  static Usage once(Value.Variable variable, Span span) {
    return variable.quantity == Quantity.REUSABLE ? NONE : new Usage(variable, span, null, NONE);
  }

  /** Uses in different parts add up. */
  Usage plus(Usage other) {
    return this == NONE ? other : other == NONE ? this : merge(other, true);
  }

  /** Uses in the arms of a match take the maximum. */
  Usage max(Usage other) {
    return merge(other, false);
  }

  private Usage merge(Usage other, boolean adds) {
    List<Usage> inner = new ArrayList<>();
    Usage a = this;
    Usage b = other;
    while (a != NONE && b != NONE) {
      if (a.variable.level > b.variable.level) {
        inner.add(a);
        a = a.outer;
      } else if (b.variable.level > a.variable.level) {
        inner.add(b);
        b = b.outer;
      } else {
        inner.add(a.second != null ? a : adds ? new Usage(a.variable, a.first, b.first, null) : b);
        a = a.outer;
        b = b.outer;
      }
    }
    Usage merged = a == NONE ? b : a;
    while (!inner.isEmpty()) {
      Usage use = inner.removeLast();
      merged = new Usage(use.variable, use.first, use.second, merged);
    }
    return merged;
  }

  /** Ends the scope of the innermost variable: an erased one must have no use, and an affine one at most one. */
  Usage release(Value.Variable bound, Span binder, Context context) {
    if (variable != bound) {
      return this;
    }
    if (bound.quantity == Quantity.ERASED) {
      throw new TypeError(new Problem.ErasedUsed(bound, first), binder, context);
    }
    if (second != null) {
      throw new TypeError(new Problem.UsedTwice(bound, first, second), binder, context);
    }
    return outer;
  }
}
