package dev.rebend.replay;

import dev.rebend.kernel.Constructor;
import dev.rebend.kernel.Evaluator;
import dev.rebend.kernel.Value;
import dev.rebend.print.DataViews;
import java.util.Arrays;
import java.util.SplittableRandom;

/** Decides by evaluation whether one claim, a type over concrete values, is true. */
final class Judge {
  /** The innermost claim that is false: an equation with the parts that differ, or an empty type. */
  record Falsehood(Value claim, Equality.Difference difference) {}

  /** A claim depends on a value that only its proof, or a search, can give. */
  private static final class NeedsWitness extends RuntimeException {
    private static final long serialVersionUID = 1;

    NeedsWitness() {
      super(null, null, false, false);
    }
  }

  private static final class Witness extends Value.Supplied {
    @Override
    protected Value supply(Value destination) {
      throw new NeedsWitness();
    }
  }

  private static final int DEEPEST_GUESS = 40;

  private final Session session;
  private final Evaluator evaluator;
  private final SplittableRandom random;
  private int samples;
  private int guesses;
  private Falsehood falsehood;
  private String obstacle;
  private int equations;
  private int trivialEquations;

  /** A claim about all values of a type is tested on so many {@code samples}. */
  Judge(Session session, SplittableRandom random, int samples) {
    this.session = session;
    this.evaluator = session.evaluator();
    this.random = random;
    this.samples = samples;
  }

  Falsehood falsehood() {
    return falsehood;
  }

  /** Why a claim is {@code UNKNOWN}; null if that is only for want of a witness. */
  String obstacle() {
    return obstacle;
  }

  /** Whether there were equations, and all had {@code None{}} or {@code Fail{…}} on both sides. */
  boolean wasTrivial() {
    return equations > 0 && trivialEquations == equations;
  }

  /** {@code evidence}, which may be null, says which constructor and which witnesses are meant. */
  Truth decide(Value claim, Value evidence) {
    evaluator.budget().descend();
    evaluator.budget().spend(4);
    Value type = evaluator.head(claim);
    Truth truth = Truth.TRUE;
    if (type instanceof Value.Equation equation) {
      truth = equation(equation);
    } else if (type instanceof Value.FunctionType function) {
      truth = forAll(function, evidence);
    } else if (type instanceof Value.Instance instance && Atoms.sortOf(instance.datatype) == null) {
      truth = instance.isEmpty() ? refute(claim, null) : inhabited(instance, evidence);
    } else if (type instanceof Value.Application) {
      obstacle = "a type does not compute: " + session.show(type);
      truth = Truth.UNKNOWN;
    }
    evaluator.budget().ascend();
    return truth;
  }

  private Truth equation(Value.Equation equation) {
    Equality equality = new Equality(session, null);
    Truth truth = equality.decide(equation);
    equations++;
    if (truth == Truth.UNKNOWN) {
      obstacle = equality.obstacle();
    } else if (equation.left.known() != null) {
      DataViews data = DataViews.reducing(evaluator);
      boolean isFailure = data.fieldsOf(equation.left, "None", 0) != null
          || data.fieldsOf(equation.left, "Fail", 1) != null;
      trivialEquations += isFailure ? 1 : 0;
    }
    return truth == Truth.FALSE ? refute(equation, equality.difference()) : truth;
  }

  private Truth forAll(Value.FunctionType type, Value evidence) {
    int count = samples;
    Session.Samples arguments = session.samples(type.domain, count, count / 2, random);
    samples = Math.max(1, count / 2);
    Truth truth = Truth.TRUE;
    for (int i = 0; truth != Truth.FALSE && i < arguments.values().size(); i++) {
      Value x = arguments.values().get(i);
      truth = truth.and(decide(evaluator.codomain(type, x), evidence == null ? null : evaluator.apply(evidence, x)));
    }
    samples = count;
    if (truth == Truth.FALSE && evaluator.head(type.domain) instanceof Value.Equation && falsehood.difference == null) {
      refute(type, null);
    }
    // An argument that only passed on samples may be no argument at all.
    return truth == Truth.FALSE && arguments.restOnSampling() ? Truth.TRUE : truth;
  }

  private Truth inhabited(Value.Instance type, Value evidence) {
    if (evidence != null && session.claims().carriesEquation(type)
        && evaluator.literals().open(evaluator.head(evidence)) instanceof Value.Construction built) {
      return fields(type, built.constructor, built.fields, true);
    }
    Truth truth = guesses < DEEPEST_GUESS ? Truth.FALSE : Truth.UNKNOWN;
    for (Constructor constructor : session.library().simplestFirst(type.datatype)) {
      if (truth != Truth.TRUE && guesses < DEEPEST_GUESS) {
        Value[] witnesses = new Value[constructor.fields().size()];
        Arrays.fill(witnesses, new Witness());
        guesses++;
        truth = truth.or(fields(type, constructor, witnesses, false));
        guesses--;
      }
    }
    return truth == Truth.UNKNOWN && evidence != null && !session.claims().carriesEquation(type) ? Truth.TRUE : truth;
  }

  private Truth fields(Value.Instance type, Constructor constructor, Value[] fields, boolean areGiven) {
    Value[] types = session.claims().fieldTypes(type, constructor, fields);
    Truth[] truth = {Truth.TRUE};
    for (int i = 0; truth[0] != Truth.FALSE && i < types.length; i++) {
      int field = i;
      int outerGuesses = guesses;
      int outerSamples = samples;
      try {
        // An unlimited attempt puts the depth back if a witness is asked for.
        if (!evaluator.budget().attempt(Long.MAX_VALUE,
            () -> truth[0] = truth[0].and(decide(types[field], areGiven ? fields[field] : null)))) {
          throw new Dropped("a value is nested too deeply");
        }
      } catch (NeedsWitness needed) {
        guesses = outerGuesses;
        samples = outerSamples;
        truth[0] = truth[0].and(Truth.UNKNOWN);
      }
    }
    return truth[0];
  }

  private Truth refute(Value claim, Equality.Difference difference) {
    falsehood = new Falsehood(claim, difference);
    return Truth.FALSE;
  }
}
