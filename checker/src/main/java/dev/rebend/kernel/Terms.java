package dev.rebend.kernel;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Set;

/** Terms as plain trees, for the walks that treat all forms alike. */
public final class Terms {
  private Terms() {}

  public static Term[] parts(Term term) {
    return switch (term) {
      case Term.Application t -> join(t.head(), t.arguments());
      case Term.Construct t -> t.fields();
      case Term.Instance t -> t.arguments();
      case Term.Lambda t -> new Term[] {t.body()};
      case Term.FunctionType t -> new Term[] {t.domain(), t.codomain()};
      case Term.Match t -> new Term[] {t.hit(), t.miss()};
      case Term.Equation t -> new Term[] {t.left(), t.right(), t.type()};
      case Term.Let t -> new Term[] {t.value(), t.body()};
      case Term.Rewrite t -> new Term[] {t.evidence(), t.motive(), t.body()};
      case Term.Annotation t -> new Term[] {t.term(), t.type()};
      case Term.Kind t -> new Term[] {t.quantity()};
      case Term.Minimum t -> new Term[] {t.left(), t.right()};
      default -> Term.NONE;
    };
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
    return switch (term) {
      case Term.Construct t -> new Term.Construct(t.span(), t.constructor(), p);
      case Term.Instance t -> new Term.Instance(t.span(), t.datatype(), p);
      case Term.Lambda t -> new Term.Lambda(t.span(), t.name(), t.marked(), p[0]);
      case Term.FunctionType t -> new Term.FunctionType(t.span(), t.quantity(), t.name(), p[0], p[1]);
      case Term.Match t -> new Term.Match(t.span(), t.constructor(), p[0], p[1]);
      case Term.Equation t -> new Term.Equation(t.span(), p[0], p[1], p[2]);
      case Term.Let t -> new Term.Let(t.span(), t.quantity(), t.name(), t.siblings(), p[0], p[1]);
      case Term.Rewrite t -> new Term.Rewrite(t.span(), t.name(), p[0], p[1], p[2]);
      case Term.Annotation t -> new Term.Annotation(t.span(), p[0], p[1]);
      case Term.Kind t -> new Term.Kind(t.span(), p[0]);
      case Term.Minimum t -> new Term.Minimum(t.span(), p[0], p[1]);
      default -> term;
    };
  }

  /** All that a node says besides its form, its parts and its span, as objects that compare by {@code equals}. */
  static List<Object> attributes(Term term) {
    return switch (term) {
      case Term.Variable t -> List.of(t.index());
      case Term.Reference t -> List.of(t.global());
      case Term.Construct t -> List.of(t.constructor());
      case Term.Instance t -> List.of(t.datatype());
      case Term.Literal t -> List.of(Literals.spelling(t.value()));
      case Term.Lambda t -> List.of(t.name(), t.marked());
      case Term.FunctionType t -> List.of(t.name(), t.quantity());
      case Term.Let t -> List.of(t.name(), t.quantity(), t.siblings());
      case Term.Match t -> List.of(t.constructor());
      case Term.Rewrite t -> List.of(t.name());
      case Term.QuantityLiteral t -> List.of(t.quantity());
      case Term.Hole t -> List.of(t.name());
      default -> List.of();
    };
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
