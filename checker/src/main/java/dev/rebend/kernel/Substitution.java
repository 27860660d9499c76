package dev.rebend.kernel;

import dev.rebend.source.Span;
import java.util.Arrays;

/** T12: applies a term to arguments, replacing a literal lambda's variable. That need not end, so it has a budget. */
public final class Substitution {
  private final Budget budget;

  public Substitution(Budget budget) {
    this.budget = budget;
  }

  public Term apply(Span span, Term head, Term[] arguments) {
    int used = 0;
    Term function = head;
    while (used < arguments.length && function instanceof Term.Lambda lambda) {
      function = replace(lambda.body(), 0, arguments[used++], -1);
    }
    if (used == arguments.length) {
      return function;
    }
    Term[] rest = used == 0 ? arguments : Terms.from(used, arguments);
    if (!(function instanceof Term.Application inner)) {
      return new Term.Application(span, function, rest);
    }
    Term[] all = Arrays.copyOf(inner.arguments(), inner.arguments().length + rest.length);
    System.arraycopy(rest, 0, all, inner.arguments().length, rest.length);
    return new Term.Application(span, inner.head(), all);
  }

  /** The same term under {@code binders} more binders. */
  public Term shift(Term term, int binders) {
    return replace(term, 0, null, binders);
  }

  /**
   * Moves the free variables of a term that stands under {@code bound} binders by {@code shift}. If there is an
   * argument, it takes the place of the first free variable.
   */
  private Term replace(Term term, int bound, Term argument, int shift) {
    budget.spend(Budget.NODE_COST);
    if (term instanceof Term.Variable variable) {
      if (variable.index() < bound) {
        return variable;
      }
      return argument != null && variable.index() == bound
          ? shift(argument, bound)
          : new Term.Variable(variable.span(), variable.index() + shift);
    }
    budget.descend();
    Term[] parts = Terms.parts(term).clone();
    for (int i = 0; i < parts.length; i++) {
      parts[i] = replace(parts[i], bound + Terms.bindersOver(term, i), argument, shift);
    }
    Term replaced = term instanceof Term.Application
        ? apply(term.span(), parts[0], Terms.from(1, parts))
        : Terms.withParts(term, parts);
    budget.ascend();
    return replaced;
  }
}
