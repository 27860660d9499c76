package dev.rebend.explain;

import dev.rebend.kernel.Constructor;
import dev.rebend.kernel.Global;
import dev.rebend.kernel.Term;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Tells pure evidence from data. It goes by the types as they are written, and in doubt says data. */
public final class Propositions {
  private Propositions() {}

  /**
   * Whether no two results of a def can be told apart: its type ends in an equation, an empty type, or a record of
   * these. A witness, or a choice between two proofs, is data.
   */
  public static boolean isProvenBy(Global global) {
    if (global.type() == null || global.form() == Global.Form.DATATYPE) {
      return false;
    }
    Set<Global> entered = new HashSet<>();
    Deque<Term> unvisited = new ArrayDeque<>(List.of(global.type()));
    while (!unvisited.isEmpty()) {
      Term type = unvisited.pop();
      Global named = type instanceof Term.Reference name ? name.global()
          : type instanceof Term.Instance instance ? instance.datatype() : null;
      List<Term> parts = named == null ? resultsOf(type) : entered.add(named) ? contentsOf(named) : List.of();
      if (parts == null) {
        return false;
      }
      unvisited.addAll(parts);
    }
    return true;
  }

  /** The types that this one may come to. Null if it is data. */
  private static List<Term> resultsOf(Term type) {
    return switch (type) {
      case Term.Equation _, Term.EmptyMatch _ -> List.of();
      case Term.FunctionType function -> List.of(function.codomain());
      case Term.Application call -> List.of(call.head());
      case Term.Lambda lambda -> List.of(lambda.body());
      case Term.Let let -> List.of(let.body());
      case Term.Annotation annotation -> List.of(annotation.term());
      case Term.Match match -> List.of(match.hit(), match.miss());
      default -> null;
    };
  }

  private static List<Term> contentsOf(Global named) {
    if (named.form() != Global.Form.DATATYPE) {
      return named.body() == null ? null : List.of(named.body());
    }
    return named.constructors().size() > 1 ? null : named.constructors().stream()
        .flatMap(constructor -> constructor.fields().stream()).map(Constructor.Field::type).toList();
  }
}
