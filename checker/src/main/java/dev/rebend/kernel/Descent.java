package dev.rebend.kernel;

import java.util.IdentityHashMap;

/** Section 11: the patterns of a def's parameters in the branch being checked, and whether a call descends on them. */
public final class Descent {
  /** R1: a variable, or a constructor over patterns. Each branch of the case tree overwrites the one before. */
  private static final class Pattern {
    private boolean erased;
    private Value.Variable variable;
    private Constructor constructor;
    private Pattern[] fields;
  }

  /** The patterns that the case tree has yet to bind or split, the next one first. */
  public static final class Pending {
    private final Pattern next;
    private final Pending later;

    private Pending(Pattern next, Pending later) {
      this.next = next;
      this.later = later;
    }

    Pending bind(Value.Variable variable, Quantity declared) {
      next.erased = declared == Quantity.ERASED;
      next.variable = variable;
      next.constructor = null;
      return later;
    }

    Pending split(Constructor constructor) {
      next.erased = false;
      next.variable = null;
      next.constructor = constructor;
      next.fields = patterns(constructor.fields().size());
      return pending(next.fields, later);
    }
  }

  private enum Order { SAME, SMALLER, NEITHER }

  /** An argument as R3 sees it. Without the memo, comparing two long chains would take exponential time. */
  private final class Argument {
    private final Value value;
    private final Value.Construction construction;
    private final Argument[] fields;
    private final IdentityHashMap<Pattern, Order> orders = new IdentityHashMap<>(2);

    Argument(Value written) {
      value = seeThrough(written);
      construction = evaluator.literals.open(value);
      fields = new Argument[construction == null ? 0 : construction.fields.length];
    }

    Argument field(int index) {
      if (fields[index] == null) {
        fields[index] = new Argument(construction.fields[index]);
      }
      return fields[index];
    }
  }

  private final Evaluator evaluator;
  private final Pattern[] parameters;

  Descent(Evaluator evaluator, int arity) {
    this.evaluator = evaluator;
    this.parameters = patterns(arity);
  }

  Pending start() {
    return pending(parameters, null);
  }

  /** R2: left to right and skipping erased parameters, all arguments are the same until one is smaller. */
  boolean descends(Term[] arguments, Context context) {
    for (int i = 0; i < parameters.length && i < arguments.length; i++) {
      if (!parameters[i].erased) {
        Order order = order(new Argument(evaluator.delay(arguments[i], context.environment())), parameters[i]);
        if (order != Order.SAME) {
          return order == Order.SMALLER;
        }
      }
    }
    return false;
  }

  /** R3. */
  private Order order(Argument argument, Pattern pattern) {
    if (pattern.constructor == null) {
      return argument.value == pattern.variable ? Order.SAME : Order.NEITHER;
    }
    Order order = argument.orders.get(pattern);
    if (order == null) {
      evaluator.budget.spend(Budget.NODE_COST);
      order = fieldByField(argument, pattern);
      for (int i = 0; order == Order.NEITHER && i < pattern.fields.length; i++) {
        order = order(argument, pattern.fields[i]) == Order.NEITHER ? Order.NEITHER : Order.SMALLER;
      }
      argument.orders.put(pattern, order);
    }
    return order;
  }

  private Order fieldByField(Argument argument, Pattern pattern) {
    if (argument.construction == null || argument.construction.constructor != pattern.constructor
        || argument.fields.length != pattern.fields.length) {
      return Order.NEITHER;
    }
    Order order = Order.SAME;
    for (int i = 0; order != Order.NEITHER && i < pattern.fields.length; i++) {
      Order field = order(argument.field(i), pattern.fields[i]);
      order = field == Order.SAME ? order : field;
    }
    return order;
  }

  /** R3: looks through annotations and let-bound variables, and computes nothing. */
  private Value seeThrough(Value written) {
    Value value = written;
    while (true) {
      if (value instanceof Value.Variable variable && variable.value != null) {
        value = variable.value;
      } else if (value instanceof Value.Thunk thunk && thunk.term instanceof Term.Annotation annotation) {
        value = evaluator.delay(annotation.term(), thunk.environment);
      } else {
        return value instanceof Value.Thunk thunk && thunk.term instanceof Term.Construct
            ? evaluator.fold(thunk) : value;
      }
    }
  }

  private static Pattern[] patterns(int count) {
    Pattern[] patterns = new Pattern[count];
    for (int i = 0; i < count; i++) {
      patterns[i] = new Pattern();
    }
    return patterns;
  }

  private static Pending pending(Pattern[] patterns, Pending later) {
    Pending pending = later;
    for (int i = patterns.length - 1; i >= 0; i--) {
      pending = new Pending(patterns[i], pending);
    }
    return pending;
  }
}
