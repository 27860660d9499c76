package dev.rebend.replay;

import dev.rebend.kernel.Constructor;
import dev.rebend.kernel.Environment;
import dev.rebend.kernel.Evaluator;
import dev.rebend.kernel.Quantity;
import dev.rebend.kernel.Value;
import dev.rebend.replay.Plan.SameAs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Predicate;

/** Chooses the outermost layer of one unknown, by its type alone, and records the choice in its plan. */
final class Expansion {
  private static final int DEEPEST = 400;
  private static final int MANY_UNKNOWNS = 400;

  private final Unknown unknown;
  private final Attempt attempt;
  private final Session session;
  private final Evaluator evaluator;
  private final Plan plan;
  /** Null unless choices are random. */
  private final SplittableRandom random;

  Expansion(Unknown unknown) {
    this.unknown = unknown;
    this.attempt = unknown.attempt;
    this.session = attempt.session;
    this.evaluator = session.evaluator();
    this.plan = unknown.plan;
    this.random = attempt.chooser instanceof Chooser.Randomly randomly ? randomly.random() : null;
  }

  Value value() {
    Value type = evaluator.head(unknown.type);
    if (type instanceof Value.Equation equation) {
      Equality equality = new Equality(session, attempt);
      Truth truth = equality.decide(equation);
      if (equality.sampled()) {
        attempt.sampled.add(unknown);
      }
      if (truth == Truth.UNKNOWN && equality.isStuckForGood()) {
        session.noteObstacle(equality.obstacle());
      }
      return require(truth == Truth.TRUE, Value.REFLEXIVITY);
    }
    require(unknown.depth < DEEPEST, null);
    Value same = sameAsAnother(type);
    if (same != null) {
      return same;
    } else if (type instanceof Value.Instance instance) {
      return data(instance);
    } else if (type instanceof Value.FunctionType function) {
      return new StandIns(unknown, this).function(function);
    } else if (type instanceof Value.Kind && !session.library().simpleTypes().isEmpty()) {
      return choose(session.library().simpleTypes(), true);
    } else if (type == Value.QUANT) {
      return choose(List.of(Value.of(Quantity.REUSABLE), Value.of(Quantity.AFFINE)), true);
    }
    session.noteObstacle("no values can be made of the type " + session.show(unknown.type));
    throw attempt.rejected();
  }

  private Value require(boolean holds, Value value) {
    if (!holds) {
      throw attempt.rejected();
    }
    return value;
  }

  private Value sameAsAnother(Value type) {
    boolean isNumber = type instanceof Value.Instance instance && Atoms.sortOf(instance.datatype) != null;
    if (unknown.whole != null || type instanceof Value.Kind
        || (plan.choice != null ? !(plan.choice instanceof SameAs) : random == null)) {
      return null;
    }
    if (plan.choice == null && random.nextInt(100) >= (isNumber ? 5 : 12)) {
      return null;
    }
    List<SameAs> others = new ArrayList<>();
    for (int i = 0; i < attempt.parameters.size(); i++) {
      Unknown other = attempt.parameters.get(i);
      if (other != unknown && !other.isBeingChosen && session.claims().isSameType(other.type, unknown.type)
          && !attempt.mayDependOn(other, unknown)) {
        others.add(new SameAs(i));
      }
    }
    if (!others.contains(plan.choice)) {
      plan.choose(others.isEmpty() || random == null ? null : others.get(random.nextInt(others.size())));
    }
    if (plan.choice instanceof SameAs(int parameter)) {
      attempt.recent.add(plan);
      return attempt.parameters.get(parameter);
    }
    return null;
  }

  private Value data(Value.Instance type) {
    Atoms.Sort sort = Atoms.sortOf(type.datatype);
    if (sort != null) {
      Atoms.Atom atom = choose(Atoms.simplestFirst(sort), true, chosen -> chosen instanceof Atoms.Atom a
          && a.sort() == sort,
          size -> randomAtom(sort, size), Atoms.Atom.class);
      attempt.atoms.add(atom);
      return atom.value(session.values());
    }
    List<Constructor> constructors = withoutRuledOut(session.library().simplestFirst(type.datatype));
    require(!constructors.isEmpty(), null);
    if (plan.choice == null && random != null && type.arguments.length == 0 && random.nextInt(4) > 0) {
      List<Plan> pool = session.pool(type.datatype);
      if (!pool.isEmpty()) {
        plan.become(pool.get(random.nextInt(pool.size())));
      }
    }
    if (plan.choice == null && random != null && session.atoms().text(type.datatype, random) instanceof Plan text) {
      plan.become(text);
    }
    List<Producer> producers = callsAbove() < 2 ? session.library().producers(type.datatype) : List.of();
    boolean hasOptions = type.datatype.constructors().size() > 1 || !producers.isEmpty() || type.arguments.length == 0;
    Object choice = !hasOptions ? constructors.getFirst() : choose(constructors, false,
        chosen -> constructors.contains(chosen) || producers.contains(chosen),
        size -> !producers.isEmpty() && random.nextInt(4) == 0
            ? producers.get(random.nextInt(producers.size())) : randomConstructor(constructors, size), Object.class);
    return choice instanceof Producer producer ? producer.call(unknown, type) : construct((Constructor) choice, type);
  }

  /**
   * Looks one step ahead. If the type being decided is a call on this unknown, such as {@code Balanced(d, array)}, the
   * constructors that make it empty are left out.
   */
  private List<Constructor> withoutRuledOut(List<Constructor> constructors) {
    Unknown deciding = attempt.current();
    if (constructors.size() < 2 || deciding == null || !deciding.isBeingChosen
        || !(evaluator.fold(deciding.type) instanceof Value.Application call) || call.known() != null) {
      return constructors;
    }
    int position = 0;
    while (position < call.arguments.length && attempt.peek(call.arguments[position]) != unknown) {
      position++;
    }
    List<Constructor> possible = new ArrayList<>();
    for (Constructor constructor : position < call.arguments.length ? constructors : List.<Constructor>of()) {
      // What is not known yet stays open, so that looking ahead chooses nothing.
      Value[] arguments = Arrays.stream(call.arguments).map(attempt::peek)
          .map(argument -> argument.known() != null ? argument : Value.Variable.fresh("_", null)).toArray(Value[]::new);
      arguments[position] = constructor.of(
          constructor.fields().stream().map(field -> Value.Variable.fresh(field.name(), null)).toArray(Value[]::new));
      if (!(evaluator.head(new Value.Application(call.head, arguments)) instanceof Value.Instance type
          && type.isEmpty())) {
        possible.add(constructor);
      }
    }
    return possible.isEmpty() ? constructors : possible;
  }

  private Atoms.Atom randomAtom(Atoms.Sort sort, int size) {
    Atoms.Atom atom = session.atoms().random(sort, random, size, attempt.atoms);
    boolean isItem = unknown.whole != null && unknown.whole.plan.choice instanceof Constructor cell
        && session.library().recursiveFields(cell) > 0;
    boolean allowsZero = !isItem || sort == Atoms.Sort.F32 || ((Chooser.Randomly) attempt.chooser).zeroItems();
    return atom.bits() == 0 && !allowsZero ? new Atoms.Atom(sort, 1) : atom;
  }

  private int callsAbove() {
    int calls = 0;
    for (Unknown whole = unknown.whole; whole != null; whole = whole.whole) {
      calls += whole.plan.choice instanceof Producer ? 1 : 0;
    }
    return calls;
  }

  /** Lists get about {@code size} items, trees stay shallow, and constructors without fields are the rarer. */
  private Constructor randomConstructor(List<Constructor> constructors, int size) {
    if (attempt.unknowns() > MANY_UNKNOWNS && plan.rejected == null) {
      return constructors.getFirst();
    }
    int nesting = 0;
    for (Unknown whole = unknown.whole; whole != null && constructors.contains(whole.plan.choice); whole =
        whole.whole) {
      nesting++;
    }
    double[] totals = new double[constructors.size()];
    for (int i = 0; i < totals.length; i++) {
      int recursive = session.library().recursiveFields(constructors.get(i));
      double weight = recursive > 1 ? 3 * Math.pow(0.4, nesting)
          : recursive == 1 ? (nesting == 0 ? 3 : nesting < size ? 1.5 : 0.3) * size
          : constructors.get(i).fields().isEmpty() || constructors.getLast().fields().size() > 1 ? 1 : 3;
      totals[i] = (i == 0 ? 0 : totals[i - 1]) + weight;
    }
    double roll = random.nextDouble() * totals[totals.length - 1];
    int index = 0;
    while (index < totals.length - 1 && totals[index] <= roll) {
      index++;
    }
    return constructors.get(index);
  }

  private Value construct(Constructor constructor, Value.Instance type) {
    Value[] fields = new Value[constructor.fields().size()];
    Environment earlier = Environment.of(type.arguments, null);
    for (int i = 0; i < fields.length; i++) {
      Constructor.Field field = constructor.fields().get(i);
      fields[i] = unknown.part(i, field.name(), evaluator.delay(field.type(), earlier));
      earlier = new Environment(fields[i], earlier);
    }
    return constructor.of(fields);
  }

  private Value choose(List<Value> options, boolean areSome) {
    return choose(options, areSome, options::contains, _ -> options.get(random.nextInt(options.size())), Value.class);
  }

  /**
   * The plan's choice if it is {@code valid} for this type, else a new one.
   *
   * @param simplestFirst the options when choices are not random
   * @param areSome whether those leave out values of the type
   * @param draw makes a random choice, given the size
   */
  <T> T choose(List<? extends T> simplestFirst, boolean areSome, Predicate<Object> valid, Function<Integer, T> draw,
      Class<T> type) {
    if (plan.choice == null || !valid.test(plan.choice)) {
      plan.choose(switch (attempt.chooser) {
        case Chooser.Simplest _ -> simplestFirst.get((simplestFirst.indexOf(plan.rejected) + 1) % simplestFirst.size());
        case Chooser.Exhaustive all -> {
          if (areSome) {
            all.noteLeftOut();
          }
          yield simplestFirst.get(all.pick(simplestFirst.size()));
        }
        case Chooser.Randomly(SplittableRandom _, int size, boolean _) -> {
          T drawn = draw.apply(size);
          for (int i = 0; i < 12 && drawn.equals(plan.rejected); i++) {
            drawn = draw.apply(size);
          }
          yield drawn;
        }
      });
    }
    plan.rejected = null;
    attempt.recent.add(plan);
    return type.cast(plan.choice);
  }

  SplittableRandom random() {
    return random;
  }
}
