package dev.rebend.replay;

import dev.rebend.kernel.Evaluator;
import dev.rebend.kernel.Global;
import dev.rebend.kernel.Term;
import dev.rebend.kernel.Value;
import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;

/**
 * A reference law whose left side is a def applied to the law's own variables. It says what every call of that def
 * must give.
 *
 * @param arguments for each of the law's parameters that the call determines, the index of that argument
 */
record Binding(Global law, Global function, int parameters, Map<Integer, Integer> arguments) {
  /** Null if the law binds no def. */
  static Binding of(Global law) {
    int parameters = 0;
    Term statement = law.type();
    for (; statement instanceof Term.FunctionType parameter; parameters++) {
      statement = parameter.codomain();
    }
    if (!(statement instanceof Term.Equation equation) || equation.left() instanceof Term.Instance
        || !(Claims.headOf(equation.left()) instanceof Global function) || function.body() == null) {
      return null;
    }
    Term[] given = equation.left() instanceof Term.Application call ? call.arguments() : Term.NONE;
    Map<Integer, Integer> arguments = new HashMap<>();
    for (int i = 0; i < given.length; i++) {
      if (!(given[i] instanceof Term.Variable variable)
          || arguments.put(parameters - 1 - variable.index(), i) != null) {
        return null;
      }
    }
    return given.length < function.arity() ? null : new Binding(law, function, parameters, arguments);
  }

  /** What the law says of one call; null if the call does not meet the law's hypotheses. */
  Value claimAbout(Value[] call, Session session) {
    Evaluator evaluator = session.evaluator();
    Value type = evaluator.delay(law.type(), null);
    for (int i = 0; i < parameters && call.length >= arguments.size(); i++) {
      Value.FunctionType parameter = (Value.FunctionType) evaluator.head(type);
      Session.Samples other = arguments.containsKey(i) ? null
          : session.samples(parameter.domain, 1, 1, new SplittableRandom(0));
      if (other != null && (other.values().isEmpty() || other.restOnSampling())) {
        return null;
      }
      type = evaluator.codomain(parameter, other == null ? call[arguments.get(i)] : other.values().getFirst());
    }
    return call.length < arguments.size() ? null : type;
  }
}
