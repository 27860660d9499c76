package dev.rebend.kernel;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Set;

/**
 * Terms as plain trees, for the walks that treat all forms alike. Nearly every run comes here, and a pattern switch
 * would have it generate a class.
 */
public final class Terms {
  private Terms() {}

  public static Term[] parts(Term term) {
    if (term instanceof Term.Application t) {
      return join(t.head(), t.arguments());
    } else if (term instanceof Term.Construct t) {
      return t.fields();
    } else if (term instanceof Term.Instance t) {
      return t.arguments();
    } else if (term instanceof Term.Lambda t) {
      return new Term[] {t.body()};
    } else if (term instanceof Term.FunctionType t) {
      return new Term[] {t.domain(), t.codomain()};
    } else if (term instanceof Term.Match t) {
      return new Term[] {t.hit(), t.miss()};
    } else if (term instanceof Term.Equation t) {
      return new Term[] {t.left(), t.right(), t.type()};
    } else if (term instanceof Term.Let t) {
      return new Term[] {t.value(), t.body()};
    } else if (term instanceof Term.Rewrite t) {
      return new Term[] {t.evidence(), t.motive(), t.body()};
    } else if (term instanceof Term.Annotation t) {
      return new Term[] {t.term(), t.type()};
    } else if (term instanceof Term.Kind t) {
      return new Term[] {t.quantity()};
    } else if (term instanceof Term.Minimum t) {
      return new Term[] {t.left(), t.right()};
    }
    return Term.NONE;
  }

  /** How many variables a term binds over one of its {@link #parts}. */
  public static int bindersOver(Term term, int part) {
    if (term instanceof Term.Lambda) {
      return 1;
    }
    if (part != 1) {
      return 0;
    }
    return term instanceof Term.Rewrite ? 2 : term instanceof Term.FunctionType || term instanceof Term.Let ? 1 : 0;
  }

  /** Adds the top-level names that a term mentions. A constructor counts as its datatype. */
  public static void addNames(Term root, Set<Global> names) {
    Deque<Term> unvisited = new ArrayDeque<>(List.of(root));
    while (!unvisited.isEmpty()) {
      Term term = unvisited.pop();
      Global name = term instanceof Term.Reference reference ? reference.global()
          : term instanceof Term.Instance instance ? instance.datatype()
          : term instanceof Term.Construct construct ? construct.constructor().datatype()
          : term instanceof Term.Match match ? match.constructor().datatype() : null;
      if (name != null) {
        names.add(name);
      }
      for (Term part : parts(term)) {
        unvisited.push(part);
      }
    }
  }

  /** The same form around other parts. Applications are left to {@link Substitution#apply}. */
  static Term withParts(Term term, Term[] p) {
    if (term instanceof Term.Construct t) {
      return new Term.Construct(t.span(), t.constructor(), p);
    } else if (term instanceof Term.Instance t) {
      return new Term.Instance(t.span(), t.datatype(), p);
    } else if (term instanceof Term.Lambda t) {
      return new Term.Lambda(t.span(), t.name(), t.marked(), p[0]);
    } else if (term instanceof Term.FunctionType t) {
      return new Term.FunctionType(t.span(), t.quantity(), t.name(), p[0], p[1]);
    } else if (term instanceof Term.Match t) {
      return new Term.Match(t.span(), t.constructor(), p[0], p[1]);
    } else if (term instanceof Term.Equation t) {
      return new Term.Equation(t.span(), p[0], p[1], p[2]);
    } else if (term instanceof Term.Let t) {
      return new Term.Let(t.span(), t.quantity(), t.name(), t.siblings(), p[0], p[1]);
    } else if (term instanceof Term.Rewrite t) {
      return new Term.Rewrite(t.span(), t.name(), p[0], p[1], p[2]);
    } else if (term instanceof Term.Annotation t) {
      return new Term.Annotation(t.span(), p[0], p[1]);
    } else if (term instanceof Term.Kind t) {
      return new Term.Kind(t.span(), p[0]);
    } else if (term instanceof Term.Minimum t) {
      return new Term.Minimum(t.span(), p[0], p[1]);
    }
    return term;
  }

  /** All that a node says besides its form, its parts and its span, as objects that compare by {@code equals}. */
  static List<Object> attributes(Term term) {
    if (term instanceof Term.Variable t) {
      return List.of(t.index());
    } else if (term instanceof Term.Reference t) {
      return List.of(t.global());
    } else if (term instanceof Term.Construct t) {
      return List.of(t.constructor());
    } else if (term instanceof Term.Instance t) {
      return List.of(t.datatype());
    } else if (term instanceof Term.Literal t) {
      return List.of(Literals.spelling(t.value()));
    } else if (term instanceof Term.Lambda t) {
      return List.of(t.name(), t.marked());
    } else if (term instanceof Term.FunctionType t) {
      return List.of(t.name(), t.quantity());
    } else if (term instanceof Term.Let t) {
      return List.of(t.name(), t.quantity(), t.siblings());
    } else if (term instanceof Term.Match t) {
      return List.of(t.constructor());
    } else if (term instanceof Term.Rewrite t) {
      return List.of(t.name());
    } else if (term instanceof Term.QuantityLiteral t) {
      return List.of(t.quantity());
    } else if (term instanceof Term.Hole t) {
      return List.of(t.name());
    }
    return List.of();
  }

  static Term[] join(Term first, Term[] others) {
    Term[] all = new Term[others.length + 1];
    all[0] = first;
    System.arraycopy(others, 0, all, 1, others.length);
    return all;
  }

  static Term[] from(int start, Term[] terms) {
    return Arrays.copyOfRange(terms, start, terms.length);
  }
}
