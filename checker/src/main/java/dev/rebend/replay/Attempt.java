package dev.rebend.replay;

import dev.rebend.kernel.Environment;
import dev.rebend.kernel.Evaluator;
import dev.rebend.kernel.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/**
 * One try at giving values to some parameters. Hypotheses are decided first, by evaluating them, and so choose just the
 * parts of the data that they look at (narrowing). An equation with an open side is solved by assigning to it.
 */
final class Attempt {
  /** The choices made so far cannot meet a hypothesis. */
  static final class Rejected extends RuntimeException {
    private static final long serialVersionUID = 1;

    final transient Attempt attempt;

    Rejected(Attempt attempt) {
      super(null, null, false, false);
      this.attempt = attempt;
    }
  }

  private static final int LONGEST_WALK = 3_000;

  final Session session;
  final Plan plan;
  final Chooser chooser;
  final List<Unknown> parameters = new ArrayList<>();
  final List<Atoms.Atom> atoms = new ArrayList<>();
  /** The choices that were made for the hypothesis being decided, in order. No earlier hypothesis looked at them. */
  final List<Plan> recent = new ArrayList<>();
  /** The hypotheses about all values of a type that were only tested on some. */
  final List<Unknown> sampled = new ArrayList<>(0);
  private final Evaluator evaluator;
  private final int mostUnknowns;
  /** What is left to decide: equations, then other claims and computed types, then plain data. */
  private final List<Deque<Unknown>> agenda = List.of(new ArrayDeque<>(), new ArrayDeque<>(), new ArrayDeque<>());
  private final List<Unknown> unscheduled = new ArrayList<>();
  private Unknown current;
  private int unknowns;
  private int decided;
  private Value sideBeingReduced;
  private Value otherSide;

  Attempt(Session session, Plan plan, Chooser chooser, int mostUnknowns) {
    this.mostUnknowns = mostUnknowns;
    this.session = session;
    this.plan = plan;
    this.chooser = chooser;
    this.evaluator = session.evaluator();
  }

  Unknown parameter(String name, Value type) {
    parameters.add(add(new Unknown(this, plan.part(parameters.size()), name, type, null)));
    return parameters.getLast();
  }

  Unknown add(Unknown unknown) {
    evaluator.budget().spend(20);
    if (++unknowns > mostUnknowns) {
      throw rejected();
    }
    unscheduled.add(unknown);
    return unknown;
  }

  boolean restsOnSampling() {
    return !sampled.isEmpty();
  }

  int unknowns() {
    return unknowns;
  }

  boolean isTooLarge() {
    return unknowns > mostUnknowns;
  }

  /** How far this got. */
  int decided() {
    return decided;
  }

  /** What was being decided last; null before the first. */
  Unknown current() {
    return current;
  }

  Rejected rejected() {
    return new Rejected(this);
  }

  /** Gives every unknown a value, or throws {@link Rejected}. The parameters at {@code first} are decided first. */
  void complete(List<Integer> first) {
    schedule();
    for (int index : first.reversed()) {
      agenda.getFirst().addFirst(parameters.get(index));
    }
    for (Unknown next = next(); next != null; next = next()) {
      if (next.value == null) {
        current = next;
        recent.clear();
        evaluator.head(next);
        decided++;
      }
    }
  }

  private Unknown next() {
    schedule();
    for (Deque<Unknown> queue : agenda) {
      if (!queue.isEmpty()) {
        return queue.poll();
      }
    }
    return null;
  }

  /** Puts new unknowns on the agenda. Equations such as {@code {x == e}} assign at once, before anything asks for x. */
  private void schedule() {
    for (Unknown unknown : unscheduled) {
      Value type = evaluator.fold(unknown.type);
      if (type instanceof Value.Equation equation) {
        assignDirectly(equation.left, equation.right);
      }
      boolean isData = type instanceof Value.Instance instance
          ? instance.arguments.length == 0 || !session.claims().carriesEquation(instance)
          : !(type instanceof Value.Application || type instanceof Value.FunctionType)
              || (type instanceof Value.FunctionType && !session.claims().carriesEquation(type));
      agenda.get(type instanceof Value.Equation ? 0 : isData ? 2 : 1).add(unknown);
    }
    unscheduled.clear();
  }

  private void assignDirectly(Value left, Value right) {
    Value a = peek(left);
    Value b = peek(right);
    if (a instanceof Value.Construction c && b instanceof Value.Construction d && c.constructor == d.constructor) {
      for (int i = 0; i < c.fields.length; i++) {
        assignDirectly(c.fields[i], d.fields[i]);
      }
    } else if (!assign(b, a)) {
      assign(a, b);
    }
  }

  private boolean assign(Value target, Value source) {
    if (target instanceof Unknown unknown && unknown.attempt == this && unknown.value == null && !unknown.isBeingChosen
        && !mayDependOn(source, unknown)) {
      unknown.value = source;
      unknown.isAssigned = true;
      return true;
    }
    return false;
  }

  /** Reduces one side of an equation. If it turns out to be just an unknown, that is assigned the other side. */
  Value reduceSide(Value side, Value other) {
    Value outerSide = sideBeingReduced;
    Value outerOther = otherSide;
    sideBeingReduced = side;
    otherSide = other;
    try {
      return evaluator.head(side);
    } finally {
      sideBeingReduced = outerSide;
      otherSide = outerOther;
    }
  }

  /** {@code destination} is the outermost value whose result the unknown's value is about to become. */
  Value supply(Unknown unknown, Value destination) {
    if (unknown.value != null) {
      return unknown.value;
    }
    if (destination == sideBeingReduced && assign(unknown, otherSide)) {
      sideBeingReduced = null;
      return unknown.value;
    }
    if (unknown.isBeingChosen) {
      throw rejected();
    }
    solveInvariantsAround(unknown);
    if (unknown.value != null) {
      return unknown.value;
    }
    unknown.isBeingChosen = true;
    evaluator.budget().descend();
    try {
      unknown.value = new Expansion(unknown).value();
    } finally {
      unknown.isBeingChosen = false;
    }
    evaluator.budget().ascend();
    schedule();
    return unknown.value;
  }

  /** An equation in a record that holds a number may assign it, so that goes before a choice which could only miss. */
  private void solveInvariantsAround(Unknown unknown) {
    if (!(evaluator.fold(unknown.type) instanceof Value.Instance type) || Atoms.sortOf(type.datatype) == null) {
      return;
    }
    for (Unknown equation : List.copyOf(agenda.getFirst())) {
      if (unknown.value == null && equation.value == null && !equation.isBeingChosen && unknown.isWithin(equation.whole)
          && evaluator.fold(equation.type) instanceof Value.Equation) {
        evaluator.head(equation);
      }
    }
  }

  boolean mayDependOn(Value value, Unknown unknown) {
    List<Unknown> reached = new ArrayList<>();
    return !addUnknowns(value, reached) || reached.contains(unknown);
  }

  /** The unknowns that the hypothesis being decided can see, and that were given their values by a choice. */
  List<Unknown> chosenInView() {
    List<Unknown> reached = new ArrayList<>();
    if (current != null) {
      addUnknowns(current, reached);
    }
    reached.removeIf(unknown -> unknown.attempt != this || unknown.isAssigned || unknown.value == null
        || unknown.plan.choice == null);
    return reached;
  }

  /** Walks a value without choosing anything, and says whether it got to the end. */
  private boolean addUnknowns(Value root, List<Unknown> reached) {
    Set<Value> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    List<Value> unvisited = new ArrayList<>(List.of(root));
    while (!unvisited.isEmpty() && seen.size() < LONGEST_WALK) {
      Value value = evaluator.fold(unvisited.removeLast());
      if (!seen.add(value)) {
        continue;
      }
      evaluator.budget().spend(4);
      if (value instanceof Unknown unknown) {
        reached.add(unknown);
        unvisited.add(unknown.value != null ? unknown.value : unknown.type);
      } else {
        addParts(value, unvisited);
      }
    }
    return unvisited.isEmpty();
  }

  private static void addParts(Value value, List<Value> parts) {
    if (value instanceof Value.Construction built) {
      Collections.addAll(parts, built.fields);
    } else if (value instanceof Value.Application call) {
      parts.add(call.head);
      Collections.addAll(parts, call.arguments);
    } else if (value instanceof Value.Instance instance) {
      Collections.addAll(parts, instance.arguments);
    } else if (value instanceof Value.Equation equation) {
      Collections.addAll(parts, equation.left, equation.right);
    } else if (value instanceof Value.Natural natural && natural.rest != null) {
      parts.add(natural.rest);
    }
    Environment captured = value instanceof Value.Lambda lambda ? lambda.environment
        : value instanceof Value.Matcher matcher ? matcher.environment
        : value instanceof Value.FunctionType type ? type.environment : null;
    for (; captured != null; captured = captured.outer()) {
      parts.add(captured.value());
    }
  }

  /** A value as far as it is known, without choosing anything. */
  Value peek(Value value) {
    Value folded = evaluator.fold(value);
    return folded instanceof Unknown unknown && unknown.value != null ? peek(unknown.value) : folded;
  }
}
