package dev.rebend.kernel;

/**
 * Section 7: lazy evaluation as it is at one position of the program. A value has three stages: delayed, folded (lets
 * and lambdas are reduced, but no def is unfolded) and reduced to its weak head normal form.
 */
public final class Evaluator {
  /** What a running program has and the checker lacks: computed primitives, and a look at calls. */
  @SuppressWarnings("AvoidCommonTypeNames") // Other classes spell it Evaluator.Runtime.
  public interface Runtime {
    /** The value of a call, or null to evaluate it as usual. There may be more arguments than the arity. */
    Value call(Global function, Value[] arguments);
  }

  final Literals literals;
  final Budget budget;
  final int position;
  final Natives natives;
  final Runtime runtime;

  private Evaluator(Literals literals, Budget budget, int position, boolean useNatives, Runtime runtime) {
    this.literals = literals;
    this.budget = budget;
    this.position = position;
    this.natives = useNatives ? new Natives(this) : null;
    this.runtime = runtime;
  }

  /** Unfolds the defs whose bodies stand before a position (E2). */
  public static Evaluator at(int position, Literals literals, Budget budget, boolean useNatives) {
    return new Evaluator(literals, budget, position, useNatives, null);
  }

  /** Runs a whole program. As in compiled code, a rewrite is its body. No checker accepts this evaluator. */
  public static Evaluator running(Runtime runtime, Literals literals, Budget budget, boolean useNatives) {
    return new Evaluator(literals, budget, Integer.MAX_VALUE, useNatives, runtime);
  }

  public Literals literals() {
    return literals;
  }

  public Budget budget() {
    return budget;
  }

  /** A term's value, with nothing computed. It keeps its source, for messages, for V7 and for C16. */
  public Value delay(Term term, Environment environment) {
    return delay(term, environment, true);
  }

  Value delay(Term term, Environment environment, boolean kept) {
    if (term instanceof Term.Variable variable) {
      return environment.get(variable.index());
    }
    if (term instanceof Term.Application) {
      return new Value.Thunk(term, environment, kept);
    }
    boolean isCheap = term instanceof Term.FunctionType || term instanceof Term.Literal || term instanceof Term.Lambda
        || term instanceof Term.QuantityLiteral || term instanceof Term.Kind
        || (term instanceof Term.Construct construct && construct.fields().length == 0)
        || (term instanceof Term.Reference reference && reference.global().form() == Global.Form.DATATYPE);
    return isCheap ? build(term, environment, kept) : new Value.Thunk(term, environment, kept);
  }

  Value[] delayAll(Term[] terms, Environment environment, boolean kept) {
    if (terms.length == 0) {
      return Value.NONE;
    }
    budget.spend((long) Budget.VALUE_COST * terms.length);
    Value[] values = new Value[terms.length];
    for (int i = 0; i < terms.length; i++) {
      values[i] = delay(terms[i], environment, kept);
    }
    return values;
  }

  /** The value of a term that is no redex. The parts of types are always kept. */
  Value build(Term term, Environment environment, boolean kept) {
    if (term instanceof Term.Reference reference) {
      return reference.global().value();
    } else if (term instanceof Term.Variable variable) {
      return environment.get(variable.index());
    } else if (term instanceof Term.Construct construct) {
      return construct(construct, environment, kept);
    } else if (term instanceof Term.FunctionType type) {
      Value domain = delay(type.domain(), environment);
      return new Value.FunctionType(type.quantity(), type.name(), domain, type.codomain(), environment);
    } else if (term instanceof Term.Literal literal) {
      return literal.value();
    } else if (term instanceof Term.Lambda lambda) {
      return new Value.Lambda(lambda.name(), lambda.body(), environment);
    } else if (term instanceof Term.Instance instance) {
      return new Value.Instance(instance.datatype(), delayAll(instance.arguments(), environment, true));
    } else if (term instanceof Term.Equation e) {
      return new Value.Equation(delay(e.left(), environment), delay(e.right(), environment),
          delay(e.type(), environment));
    } else if (term instanceof Term.QuantityLiteral literal) {
      return Value.of(literal.quantity());
    } else if (term instanceof Term.Kind kind) {
      Value quantity = delay(kind.quantity(), environment);
      return quantity == Value.ONE ? Value.TYPE : quantity == Value.TWO ? Value.DATA : new Value.Kind(quantity);
    } else if (term instanceof Term.Match match) {
      return new Value.Matcher(match, environment);
    } else if (term instanceof Term.EmptyMatch) {
      return new Value.Matcher(null, null);
    } else if (term instanceof Term.Hole hole) {
      return new Value.Hole(hole.name());
    }
    return term instanceof Term.Reflexivity ? Value.REFLEXIVITY : Value.QUANT;
  }

  Value construct(Term.Construct term, Environment environment, boolean kept) {
    return term.constructor().of(delayAll(term.fields(), environment, kept));
  }

  /** Reduces as far as that unfolds no def. */
  public Value fold(Value value) {
    if (value instanceof Value.Thunk thunk) {
      if (thunk.folded == null && thunk.term != null) {
        boolean isNormal = thunk.term instanceof Term.Instance || thunk.term instanceof Term.Construct
            || thunk.term instanceof Term.Equation;
        thunk.folded = isNormal ? build(thunk.term, thunk.environment, thunk.kept) : new Reduction(this).fold(thunk);
      }
      return thunk.folded != null ? thunk.folded : thunk.result;
    }
    Value current = value;
    while (current instanceof Value.Variable variable && variable.value != null) {
      current = variable.value;
    }
    return current == value ? value : fold(current);
  }

  /** The weak head normal form. */
  public Value head(Value value) {
    Value known = value.known();
    if (known != null) {
      return known;
    }
    if (value instanceof Value.Thunk thunk && thunk.kept && !(fold(thunk) instanceof Value.Lazy)) {
      thunk.result = thunk.folded;
      return thunk.result;
    }
    return new Reduction(this).reduce((Value.Lazy) value);
  }

  /** A function at an argument, with nothing computed. */
  public Value apply(Value function, Value argument) {
    Value folded = fold(function);
    return folded instanceof Value.Lambda lambda
        ? delay(lambda.body, new Environment(argument, lambda.environment))
        : application(folded, new Value[] {argument});
  }

  public Value codomain(Value.FunctionType type, Value argument) {
    return delay(type.codomain, new Environment(argument, type.environment));
  }

  public Value motive(Term.Rewrite rewrite, Environment environment, Value side, Value evidence) {
    return delay(rewrite.motive(), new Environment(evidence, new Environment(side, environment)));
  }

  /** C11: what the arm for a constructor of {@code domain} must be, in a match that has the given type. */
  public Value armType(Value.FunctionType type, Value.Instance domain, Constructor constructor) {
    Environment result = new Environment(new Value.Lambda(type.name, type.codomain, type.environment), null);
    return delay(constructor.armType(type.quantity), Environment.of(domain.arguments, result));
  }

  static Value.Application application(Value function, Value[] arguments) {
    return function instanceof Value.Application inner
        ? new Value.Application(inner.head, concat(inner.arguments, arguments))
        : new Value.Application(function, arguments);
  }

  static Value[] concat(Value[] first, Value[] second) {
    if (second.length == 0) {
      return first;
    }
    Value[] all = new Value[first.length + second.length];
    System.arraycopy(first, 0, all, 0, first.length);
    System.arraycopy(second, 0, all, first.length, second.length);
    return all;
  }

  static Value[] drop(int count, Value[] values) {
    if (count == values.length) {
      return Value.NONE;
    }
    Value[] rest = new Value[values.length - count];
    System.arraycopy(values, count, rest, 0, rest.length);
    return rest;
  }
}
