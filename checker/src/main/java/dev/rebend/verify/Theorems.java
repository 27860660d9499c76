package dev.rebend.verify;

import dev.rebend.kernel.Constructor;
import dev.rebend.kernel.Global;
import dev.rebend.kernel.Quantity;
import dev.rebend.kernel.Term;
import dev.rebend.kernel.Terms;
import dev.rebend.report.Evidence;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Finds the equations that types carry: in records, erased fields, pairs, functions and computed types. */
public final class Theorems {
  private static final int LIVE = 1;
  private static final int ERASED = 2;

  private final Map<Global, Integer> carried = new ConcurrentHashMap<>();

  /** A theorem is a law, or a def whose result carries an equation. Null for anything else. */
  public Evidence evidenceOf(Global global) {
    if (global.type() == null || global.form() == Global.Form.DATATYPE) {
      return null;
    }
    int found = equationsIn(resultOf(global), LIVE, null);
    return (found & ERASED) != 0 ? Evidence.ERASED
        : found != 0 || global.form() == Global.Form.LAW ? Evidence.LIVE : null;
  }

  /** Whether a datatype, or the types that a def computes, may carry an equation. */
  public boolean carriesEquation(Global typeFormer) {
    return equationsOf(typeFormer, LIVE, null) != 0;
  }

  /** Whether a call of this def gives evidence: an equation, or a value of an empty type. */
  public boolean givesEvidence(Global global) {
    return global.type() != null && (equationsIn(resultOf(global), LIVE, null) != 0 || isEmptyType(resultOf(global)));
  }

  /** Whether a def or a datatype, once it has its arguments, is a type. */
  public static boolean isTypeFormer(Global global) {
    Term result = global.type();
    while (result instanceof Term.FunctionType function) {
      result = function.codomain();
    }
    return global.form() == Global.Form.DATATYPE || result instanceof Term.Kind;
  }

  private static Term resultOf(Global global) {
    Term result = global.type();
    for (int i = 0; i < global.arity() && result instanceof Term.FunctionType function; i++) {
      result = function.codomain();
    }
    return result;
  }

  /**
   * {@code level} is what an equation found here counts as. {@code entered} has the levels at which named types have
   * been looked into; it is null outside all of them.
   */
  private int equationsIn(Term type, int level, Map<Global, Integer> entered) {
    if (type instanceof Term.Equation) {
      return level;
    } else if (type instanceof Term.FunctionType function) {
      boolean isNegation = function.domain() instanceof Term.Equation && isEmptyType(function.codomain());
      return isNegation ? level : equationsIn(function.codomain(), level, entered);
    } else if (type instanceof Term.Reference reference) {
      return equationsOf(reference.global(), level, entered);
    } else if (type instanceof Term.Construct
        || (type instanceof Term.Application call && call.head() instanceof Term.Reference head
            && !mayBeType(head.global()))) {
      return 0;
    }
    int found = type instanceof Term.Instance instance ? equationsOf(instance.datatype(), level, entered) : 0;
    for (Term part : Terms.parts(type)) {
      found |= equationsIn(part, level, entered);
    }
    return found;
  }

  /** A def such as {@code Bool.pick} gives a type when it is called at {@code Type}. */
  public static boolean mayBeType(Global global) {
    return isTypeFormer(global) || resultOf(global) instanceof Term.Variable;
  }

  private int equationsOf(Global global, int level, Map<Global, Integer> entered) {
    Integer known = carried.get(global);
    if (known != null) {
      return level == ERASED && known != 0 ? ERASED : known;
    }
    Map<Global, Integer> inner = entered != null ? entered : new HashMap<>();
    int levels = inner.getOrDefault(global, 0);
    if ((levels & level) != 0) {
      return 0;
    }
    inner.put(global, levels | level);
    int found = global.body() != null && isTypeFormer(global) ? equationsIn(global.body(), level, inner) : 0;
    for (Constructor constructor : global.constructors()) {
      for (Constructor.Field field : constructor.fields()) {
        found |= equationsIn(field.type(), field.quantity() == Quantity.ERASED ? ERASED : level, inner);
      }
    }
    if (entered == null) {
      carried.put(global, found);
    }
    return found;
  }

  private static boolean isEmptyType(Term type) {
    return type instanceof Term.Reference name && name.global().form() == Global.Form.DATATYPE
        && name.global().constructors().isEmpty();
  }
}
