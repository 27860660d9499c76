package dev.rebend.kernel;

/**
 * One run of the evaluator, on a stack of its own. Its state is a head applied to arguments. When that needs a value
 * which is not reduced yet, it sets the state aside, reduces the value, and tries the same state again.
 */
final class Reduction {
  /** A state that has been set aside, with the value that it is the reduction of. */
  private record Frame(Value.Lazy awaited, Value head, Value[] arguments, Frame below) {}

  /** The fields that a case tree goes back to after those of an inner constructor. */
  private record Fields(Value[] values, int next, Fields later) {}

  /** A call's own steps pay for a shorter way through a case tree. One literal in a pattern makes it far longer. */
  private static final int LONG_WALK = 32;

  private final Evaluator evaluator;
  private Value.Lazy awaited;
  private Value head;
  private Value[] arguments = Value.NONE;
  private Frame waiting;

  Reduction(Evaluator evaluator) {
    this.evaluator = evaluator;
  }

  Value reduce(Value.Lazy root) {
    begin(root);
    while (true) {
      evaluator.budget.spend(1 + arguments.length);
      Value normal = step();
      if (normal != null) {
        finish(normal);
        if (waiting == null) {
          return normal;
        }
        awaited = waiting.awaited;
        head = waiting.head;
        arguments = waiting.arguments;
        waiting = waiting.below;
      }
    }
  }

  /** V7: reduces lets, lambdas, and matches and rewrites on what is already there, but unfolds no def. */
  Value fold(Value.Thunk thunk) {
    evaluator.budget.descend();
    enter(thunk.term, thunk.environment, thunk.kept);
    while (true) {
      evaluator.budget.spend(1 + arguments.length);
      head = evaluator.fold(head);
      if (arguments.length == 0) {
        break;
      } else if (head instanceof Value.Lambda lambda) {
        enter(lambda.body, new Environment(takeArgument(), lambda.environment), thunk.kept);
      } else if (!(head instanceof Value.Matcher || head instanceof Value.Rewriter)
          || !select(evaluator.fold(arguments[0]), thunk.kept)) {
        break;
      }
    }
    evaluator.budget.ascend();
    return arguments.length == 0 && !(head instanceof Value.Constant) ? head : Evaluator.application(head, arguments);
  }

  /** Gives the weak head normal form, or null after moving to another state. */
  private Value step() {
    if (head instanceof Value.Constant constant) {
      return call(constant.global);
    } else if (head instanceof Value.Lazy lazy) {
      return resume(lazy);
    } else if (arguments.length == 0) {
      return head;
    } else if (head instanceof Value.Lambda lambda) {
      enter(lambda.body, new Environment(takeArgument(), lambda.environment), false);
      return null;
    } else if (head instanceof Value.Matcher || head instanceof Value.Rewriter) {
      return awaits(arguments[0]) || select(arguments[0].known(), false) ? null : stuck();
    } else if (head instanceof Value.StandIn standIn) {
      head = standIn.apply(takeArgument());
      return null;
    }
    return head == Value.MINIMUM ? minimum() : stuck();
  }

  /** E1: makes a term the head, moving its arguments to the state. The commonest forms come first. */
  private void enter(Term start, Environment outer, boolean kept) {
    Term term = start;
    Environment environment = outer;
    while (true) {
      if (term instanceof Term.Application application) {
        arguments = Evaluator.concat(evaluator.delayAll(application.arguments(), environment, kept), arguments);
        term = application.head();
      } else if (term instanceof Term.Reference reference) {
        head = reference.global().value();
        return;
      } else if (term instanceof Term.Construct construct) {
        head = evaluator.construct(construct, environment, kept);
        return;
      } else if (term instanceof Term.Let let) {
        evaluator.budget.spend(Budget.VALUE_COST);
        environment = new Environment(evaluator.delay(let.value(), environment, kept), environment);
        term = let.body();
      } else if (term instanceof Term.Annotation annotation) {
        term = annotation.term();
      } else if (term instanceof Term.Rewrite rewrite && evaluator.runtime != null) {
        term = rewrite.body();
      } else if (term instanceof Term.Rewrite rewrite) {
        prepend(evaluator.delay(rewrite.evidence(), environment, kept));
        head = new Value.Rewriter(rewrite, environment);
        return;
      } else if (term instanceof Term.Minimum minimum) {
        prepend(evaluator.delay(minimum.left(), environment), evaluator.delay(minimum.right(), environment));
        head = Value.MINIMUM;
        return;
      } else {
        head = evaluator.build(term, environment, kept);
        return;
      }
    }
  }

  private Value resume(Value.Lazy lazy) {
    Value result = lazy.result;
    if (result == null) {
      await(lazy);
    } else if (arguments.length == 0) {
      return result;
    } else if (result instanceof Value.Application partial) {
      head = partial.head;
      prepend(partial.arguments);
    } else if (result == lazy) {
      return stuck();
    } else {
      head = result;
    }
    return null;
  }

  /** E2. */
  private Value call(Global function) {
    if (arguments.length < function.arity()) {
      return stuck();
    }
    if (evaluator.runtime != null) {
      for (int i = 0; function.isPrimitive() && i < function.arity(); i++) {
        if (awaits(arguments[i])) {
          return null;
        }
      }
      Value result = evaluator.runtime.call(function, arguments);
      if (result != null) {
        return become(result, function.arity());
      }
    }
    if (!function.unfoldsAt(evaluator.position)) {
      return stuck();
    }
    Value computed = function.nativeOperation() == null || evaluator.natives == null ? null
        : evaluator.natives.compute(function.nativeOperation(), head, arguments);
    return computed == null ? unfold(function) : become(computed, function.arity());
  }

  /** E4: walks a def's case tree, which ends when its parameters and their fields are all bound or split. */
  private Value unfold(Global function) {
    Term node = function.body();
    Environment environment = null;
    int taken = 0;
    Value[] fields = Value.NONE;
    int field = 0;
    Fields later = null;
    int unpaid = 0;
    while (field < fields.length || taken < function.arity()) {
      if (++unpaid == LONG_WALK) {
        evaluator.budget.spend(unpaid);
        unpaid = 0;
      }
      Value next = field < fields.length ? fields[field] : arguments[taken];
      Value[] opened = Value.NONE;
      if (node instanceof Term.Lambda lambda) {
        environment = new Environment(next, environment);
        node = lambda.body();
      } else if (!(node instanceof Term.Match match)) {
        return stuck();
      } else {
        Value known = next.known();
        if (known == null) {
          await((Value.Lazy) next);
          return null;
        }
        Value.Construction construction = known instanceof Value.Construction plain ? plain : open(known);
        if (construction == null) {
          return stuck();
        }
        Term.Match arm = match;
        while (arm.constructor() != construction.constructor && arm.miss() instanceof Term.Match other) {
          arm = other;
        }
        if (arm.constructor() != construction.constructor) {
          node = arm.miss();
          continue;
        }
        node = arm.hit();
        opened = construction.fields;
      }
      if (field < fields.length) {
        field++;
      } else {
        taken++;
      }
      if (opened.length > 0) {
        later = field < fields.length ? new Fields(fields, field, later) : later;
        fields = opened;
        field = 0;
      } else if (field == fields.length && later != null) {
        fields = later.values;
        field = later.next;
        later = later.later;
      }
    }
    arguments = Evaluator.drop(taken, arguments);
    enter(node, environment, false);
    return null;
  }

  /** E3, E5: moves past the head's match or rewrite if the first argument, as given, decides it. */
  private boolean select(Value scrutinee, boolean kept) {
    if (head instanceof Value.Rewriter rewriter) {
      if (scrutinee == Value.REFLEXIVITY) {
        arguments = Evaluator.drop(1, arguments);
        enter(rewriter.rewrite.body(), rewriter.environment, kept);
      }
      return scrutinee == Value.REFLEXIVITY;
    }
    Value.Matcher matcher = (Value.Matcher) head;
    Value.Construction construction = open(scrutinee);
    if (construction == null || matcher.match == null) {
      return false;
    }
    boolean hits = construction.constructor == matcher.match.constructor();
    if (hits) {
      arguments = Evaluator.concat(construction.fields, Evaluator.drop(1, arguments));
    }
    enter(hits ? matcher.match.hit() : matcher.match.miss(), matcher.environment, kept);
    return true;
  }

  /** Opening a large number copies it, so that is charged by size. */
  private Value.Construction open(Value value) {
    if (value instanceof Value.Natural natural) {
      evaluator.budget.spend(Natives.size(natural.count));
    }
    return evaluator.literals.open(value);
  }

  /** E6. */
  private Value minimum() {
    if (awaits(arguments[0])) {
      return null;
    }
    Value p = arguments[0].known();
    if (p == Value.TWO || p == Value.ZERO) {
      return become(p == Value.TWO ? arguments[1] : p, 2);
    }
    if (awaits(arguments[1])) {
      return null;
    }
    Value q = arguments[1].known();
    if (q == Value.TWO) {
      return become(p, 2);
    }
    return q == Value.ZERO || (q == Value.ONE && p == Value.ONE) ? become(q, 2) : stuck();
  }

  /** Moves to the state in which a value stands for the head and its first arguments. */
  private Value become(Value value, int consumed) {
    head = value;
    arguments = Evaluator.drop(consumed, arguments);
    return null;
  }

  /** Turns to a value if it is not reduced yet, and says whether it did. */
  private boolean awaits(Value value) {
    if (value instanceof Value.Lazy lazy && lazy.result == null) {
      await(lazy);
      return true;
    }
    return false;
  }

  private void await(Value.Lazy lazy) {
    waiting = new Frame(awaited, head, arguments, waiting);
    arguments = Value.NONE;
    begin(lazy);
  }

  private void begin(Value.Lazy lazy) {
    awaited = lazy;
    if (lazy instanceof Value.Thunk thunk) {
      if (thunk.kept || thunk.folded != null) {
        head = evaluator.fold(thunk);
      } else {
        enter(thunk.term, thunk.environment, false);
      }
    } else if (lazy instanceof Value.Application application) {
      head = application.head;
      arguments = application.arguments;
    } else {
      head = lazy instanceof Value.Variable variable ? variable.value : ((Value.Supplied) lazy).supply(destination());
    }
  }

  /** A state without arguments waits only for its head, so it has the same result. */
  private Value destination() {
    Value outermost = awaited;
    Frame frame = waiting;
    while (frame != null && frame.arguments.length == 0) {
      outermost = frame.awaited;
      frame = frame.below;
    }
    return outermost;
  }

  private void finish(Value result) {
    awaited.result = result;
    if (awaited instanceof Value.Thunk thunk && !thunk.kept) {
      thunk.term = null;
      thunk.environment = null;
      thunk.folded = null;
    }
  }

  private Value stuck() {
    Value.Application application = awaited instanceof Value.Application same && same.head == head
        && same.arguments == arguments ? same : new Value.Application(head, arguments);
    application.result = application;
    return application;
  }

  private Value takeArgument() {
    Value first = arguments[0];
    arguments = Evaluator.drop(1, arguments);
    return first;
  }

  private void prepend(Value... values) {
    arguments = Evaluator.concat(values, arguments);
  }
}
