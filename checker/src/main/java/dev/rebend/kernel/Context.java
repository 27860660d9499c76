package dev.rebend.kernel;

import java.util.ArrayList;
import java.util.List;

/**
 * Where a term is checked. Every value of the environment is a {@link Value.Variable}. Those below the level
 * {@code floor} are out of scope, as in a template's argument (P2). {@code pending} are the parameters and fields that
 * the def's case tree has yet to bind; it is null everywhere else.
 */
public record Context(Environment environment, int depth, int floor, boolean live, Descent.Pending pending) {
  static final Context DEAD = new Context(null, 0, 0, false, null);

  Context dead() {
    return live ? new Context(environment, depth, floor, false, null) : this;
  }

  /** Where an argument or a field of the given quantity is checked. */
  Context at(Quantity quantity) {
    return quantity == Quantity.ERASED ? dead() : this;
  }

  Context closed() {
    return new Context(environment, depth, depth, live, null);
  }

  /** B3: the values of a multiple let see none of its names, so those are no variables in scope to C12. */
  Context erasing(int innermost) {
    if (innermost == 0) {
      return this;
    }
    Context outer = new Context(environment.outer(), depth - 1, floor, live, null).erasing(innermost - 1);
    return outer.bind(variable(0).name, variable(0).type, null, Quantity.ERASED);
  }

  Context withPending(Descent.Pending next) {
    return new Context(environment, depth, floor, live, next);
  }

  Context bind(String name, Value type, Value value, Quantity quantity) {
    return bind(new Value.Variable(name, type, value, quantity, depth));
  }

  Context bind(Value.Variable variable) {
    return new Context(new Environment(variable, environment), depth + 1, floor, live, pending);
  }

  Value.Variable variable(int index) {
    return (Value.Variable) environment.get(index);
  }

  /** P1: an opaque constant is not a variable, and is in scope everywhere. */
  boolean hides(Value.Variable variable) {
    return variable.level >= 0 && variable.level < floor;
  }

  /** All that is bound, outermost first. */
  public List<Value.Variable> variables() {
    List<Value.Variable> variables = new ArrayList<>();
    for (Environment entry = environment; entry != null; entry = entry.outer()) {
      variables.add((Value.Variable) entry.value());
    }
    return variables.reversed();
  }
}
