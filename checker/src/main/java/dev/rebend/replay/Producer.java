package dev.rebend.replay;

import dev.rebend.kernel.Constructor;
import dev.rebend.kernel.Environment;
import dev.rebend.kernel.Evaluator;
import dev.rebend.kernel.Global;
import dev.rebend.kernel.Term;
import dev.rebend.kernel.Terms;
import dev.rebend.kernel.Value;
import java.util.HashMap;
import java.util.Map;

/**
 * A def of the library whose result is a wanted datatype, or holds one in a {@code Maybe}, a pair or a record. Its
 * values meet invariants that are hard to hit from outside.
 *
 * @param fixed for each of the def's parameters that the datatype's arguments determine, the index of that argument
 */
record Producer(Global function, Map<Integer, Integer> fixed) {
  private static final int DEEPEST_HOLDER = 3;

  /** Null if the def does not give the datatype, or only at arguments that cannot be asked for. */
  static Producer of(Global function, Global datatype) {
    Term result = function.type();
    for (int i = 0; i < function.arity(); i++) {
      if (!(result instanceof Term.FunctionType parameter)) {
        return null;
      }
      result = parameter.codomain();
    }
    Map<Integer, Integer> fixed = fixedBy(result, function, datatype);
    return fixed == null ? null : new Producer(function, fixed);
  }

  private static Map<Integer, Integer> fixedBy(Term type, Global function, Global datatype) {
    Global head = Claims.headOf(type);
    if (head == datatype) {
      Map<Integer, Integer> fixed = new HashMap<>();
      Term[] arguments = Terms.parts(type);
      for (int i = 0; i < arguments.length; i++) {
        if (!(arguments[i] instanceof Term.Variable variable)
            || fixed.put(function.arity() - 1 - variable.index(), i) != null) {
          return null;
        }
      }
      return fixed;
    }
    if (head == null || !head.origin().trusted()) {
      return head != null && datatype.arity() == 0 && hasFieldOf(head, datatype) ? Map.of() : null;
    }
    for (Term part : Terms.parts(type)) {
      Map<Integer, Integer> fixed = fixedBy(part, function, datatype);
      if (fixed != null) {
        return fixed;
      }
    }
    return null;
  }

  private static boolean hasFieldOf(Global holder, Global datatype) {
    return holder.constructors().stream().flatMap(constructor -> constructor.fields().stream())
        .anyMatch(field -> Claims.headOf(field.type()) == datatype);
  }

  /** Calls the def on new unknowns, and takes the wanted value out of its result. */
  Value call(Unknown unknown, Value.Instance wanted) {
    Evaluator evaluator = unknown.attempt.session.evaluator();
    Value type = evaluator.delay(function.type(), null);
    Value[] arguments = new Value[function.arity()];
    for (int i = 0; i < arguments.length; i++) {
      Value.FunctionType parameter = (Value.FunctionType) evaluator.head(type);
      arguments[i] = fixed.containsKey(i) ? wanted.arguments[fixed.get(i)]
          : unknown.part(i, parameter.name, parameter.domain);
      type = evaluator.codomain(parameter, arguments[i]);
    }
    Value found = find(new Value.Application(function.value(), arguments), type, wanted, unknown.attempt.session, 0);
    if (found == null) {
      throw unknown.attempt.rejected();
    }
    return found;
  }

  private static Value find(Value value, Value type, Value.Instance wanted, Session session, int depth) {
    Evaluator evaluator = session.evaluator();
    if (!(evaluator.head(type) instanceof Value.Instance instance) || depth > DEEPEST_HOLDER
        || !(evaluator.head(value) instanceof Value.Construction built)) {
      return null;
    }
    if (session.claims().isSameType(instance, wanted)) {
      return built;
    }
    Environment earlier = Environment.of(instance.arguments, null);
    for (int i = 0; i < built.fields.length; i++) {
      Constructor.Field field = built.constructor.fields().get(i);
      Value found = find(built.fields[i], evaluator.delay(field.type(), earlier), wanted, session, depth + 1);
      if (found != null) {
        return found;
      }
      earlier = new Environment(built.fields[i], earlier);
    }
    return null;
  }
}
