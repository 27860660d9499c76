package dev.rebend.replay;

import dev.rebend.kernel.Budget;
import dev.rebend.kernel.Evaluator;
import dev.rebend.kernel.Global;
import dev.rebend.kernel.Term;
import dev.rebend.kernel.Value;
import dev.rebend.report.Outcome;
import dev.rebend.report.Replay;
import dev.rebend.report.Status;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;

/** Replays one theorem: small instances exhaustively, then random ones, until enough have met its hypotheses. */
final class TheoremReplay {
  private record Model(Plan plan, double richness) {}

  private static final int CHEAP_STEPS = 5_000;
  private static final long STEPS_PER_INSTANCE = 300_000;
  private static final long LEAST_STEPS = 15_000_000;
  private static final long TRIAL_STEPS = 1_000_000;
  private static final long SHRINKING_STEPS = 30_000_000;
  private static final int SMALL_ATTEMPTS = 400;
  private static final int REPAIRS = 100;
  /** So many random instances in a row that are not new suggest that there are no more. */
  private static final int MOST_REPEATS = 150;

  private final Global theorem;
  private final Trial.Subject subject;
  private final Session session;
  private final Budget budget;
  private final SplittableRandom random;
  private final Search search;
  private final Branches branches;
  private final int wanted;
  private final Set<Long> seen = new HashSet<>();
  private final List<Model> models = new ArrayList<>();
  private int held;
  private int statementOnly;
  private int trivial;
  private int dropped;
  private int broken;
  private String brokenHypothesis;
  private String dropReason;
  private Trial refuted;
  private long refutedSeed;
  private Attempt withoutWitness;

  TheoremReplay(Global theorem, Library library, Map<Global, List<Binding>> bindings) {
    boolean hasProof = theorem.body() != null && library.verification().statusOf(theorem).compareTo(Status.OPEN) >= 0;
    this.theorem = theorem;
    this.subject = new Trial.Subject(theorem, parameterCount(theorem), hasProof, bindings);
    this.session = new Session(library, new Atoms(NearLiterals.of(theorem)), null);
    this.budget = session.evaluator().budget();
    this.random = library.randomFor(theorem);
    this.search = new Search(session, this::declareParameters);
    this.branches = hasProof ? new Branches(theorem, library.spelling()) : null;
    this.wanted = library.settings().instances();
  }

  /** All that the type takes as it is written, but for the equation of a final {@code a != b}. */
  private static int parameterCount(Global theorem) {
    int count = 0;
    for (Term type = theorem.type(); type instanceof Term.FunctionType parameter; type = parameter.codomain()) {
      boolean isNegation = parameter.domain() instanceof Term.Equation
          && parameter.codomain() instanceof Term.Reference name
          && name.global().form() == Global.Form.DATATYPE && name.global().constructors().isEmpty();
      count += isNegation ? 0 : 1;
    }
    return count;
  }

  private void declareParameters(Attempt attempt) {
    Evaluator evaluator = session.evaluator();
    Value type = evaluator.delay(theorem.type(), null);
    for (int i = 0; i < subject.parameters(); i++) {
      Value.FunctionType parameter = (Value.FunctionType) evaluator.head(type);
      type = evaluator.codomain(parameter, attempt.parameter(parameter.name, parameter.domain));
    }
  }

  Replay run() {
    long steps = Math.max(LEAST_STEPS, STEPS_PER_INSTANCE * wanted);
    budget.attempt(steps / 10, this::runSmall);
    budget.attempt(steps, this::runRandom);
    if (instances() == 0 && !isSettled() && !search.hasSeenAll()) {
      if (search.exhaustedAttempts() > search.attempts() / 4) {
        search.allowMoreSteps();
      }
      budget.attempt(steps, this::runRandom);
    }
    if (refuted != null) {
      Shrinker shrinker = new Shrinker(search, random, this::refuteAgain, refuted);
      budget.attempt(theorem.form() == Global.Form.LAW ? 3 * SHRINKING_STEPS : SHRINKING_STEPS, shrinker::shrink);
      Counterexample found = new Counterexample(shrinker.best());
      return report(Outcome.REFUTED, null, null, found.parameters(), found.failure());
    }
    return conclude();
  }

  private void runSmall() {
    while (!isSettled() && instances() < Math.max(1, search.hasSeenAll() ? wanted : wanted / 4)
        && search.nextSmall(SMALL_ATTEMPTS) instanceof Attempt instance) {
      test(instance);
    }
  }

  /** While fresh instances come cheaply they are preferred, as they differ most from each other. */
  private void runRandom() {
    long freshSteps = 0;
    long variedSteps = 0;
    int repeats = 0;
    for (int round = 0; !isSettled() && instances() < wanted && repeats < MOST_REPEATS
        && !search.hasSeenAll(); round++) {
      int size = 1 + round % 7 * (round % 5) / 4;
      long before = budget.spent();
      boolean varies = !models.isEmpty() && variedSteps < freshSteps - (long) CHEAP_STEPS * round;
      Attempt instance = varies ? search.vary(model(), random, size, REPAIRS / 3)
          : search.nextRandom(random, size, REPAIRS);
      freshSteps += varies ? 0 : budget.spent() - before;
      variedSteps += varies ? budget.spent() - before : 0;
      repeats = instance != null && test(instance) ? 0 : repeats + 1;
    }
  }

  /** The richer of two earlier instances, as repairs drift towards empty ones. */
  private Plan model() {
    Model first = models.get(random.nextInt(models.size()));
    Model second = models.get(random.nextInt(models.size()));
    return (first.richness >= second.richness ? first : second).plan;
  }

  /** Runs an instance, and says whether it was new. */
  private boolean test(Attempt instance) {
    Snapshot snapshot = Snapshot.of(instance);
    if (snapshot == null) {
      drop(instance, "its values are too large");
      return false;
    }
    if (!seen.add(snapshot.hash())) {
      if (instance.unknowns() == instance.parameters.size()) {
        session.atoms().widen();
      }
      return false;
    }
    long seed = random.nextLong();
    Trial trial = new Trial(subject, instance, seed);
    boolean isLarge = instance.atoms.stream().anyMatch(Atoms.Atom::isLarge);
    Trial.Result result = trial.run(instances() == 0 && !isLarge && dropped < 2 ? budget.remaining() / 2 : TRIAL_STEPS);
    if (!standsAudit(trial, result)) {
      drop(instance, "a sampled hypothesis may not hold");
      return true;
    }
    switch (result) {
      case HELD -> {
        held++;
        models.add(new Model(instance.plan, trial.isTrivial() ? snapshot.weight() / 4 : snapshot.weight()));
        trivial += trial.isTrivial() ? 1 : 0;
        if (branches != null) {
          branches.count(trial.leaves());
        }
      }
      case STATEMENT_ONLY -> {
        statementOnly++;
        drop(instance, "its proof did not finish");
      }
      case REFUTED -> {
        refuted = trial;
        refutedSeed = seed;
      }
      case NO_WITNESS -> {
        if (isLarge) {
          drop(instance, "no witness turned up");
        } else {
          withoutWitness = instance;
        }
      }
      case DROPPED -> drop(instance, trial.reason());
    }
    return true;
  }

  /** A counterexample, and the first instance that confirms, must not rest on a hypothesis that only seemed to hold. */
  private boolean standsAudit(Trial trial, Trial.Result result) {
    boolean refutes = result == Trial.Result.REFUTED && trial.refutation().byReference() == null;
    boolean confirms = (held == 0 || broken > 0)
        && (result == Trial.Result.HELD || result == Trial.Result.STATEMENT_ONLY);
    if (!trial.instance().restsOnSampling() || !(refutes || confirms)) {
      return true;
    }
    Audit audit = new Audit(trial.instance());
    if (audit.brokenHypothesis(refutes) instanceof Unknown hypothesis) {
      broken++;
      brokenHypothesis = hypothesis.name;
      return false;
    }
    return !refutes || !audit.isBeyondSamples();
  }

  private void drop(Attempt instance, String reason) {
    dropped++;
    dropReason = dropReason == null ? reason : dropReason;
    if (instance.atoms.stream().anyMatch(Atoms.Atom::isLarge)) {
      session.atoms().avoidLarge();
    }
  }

  private Trial refuteAgain(Attempt instance) {
    Trial trial = new Trial(subject, instance, refutedSeed);
    Trial.Result result = trial.run(TRIAL_STEPS);
    return result == Trial.Result.REFUTED && standsAudit(trial, result) ? trial : null;
  }

  private boolean isSettled() {
    return refuted != null || withoutWitness != null;
  }

  private int instances() {
    return held + (refuted == null ? 0 : 1);
  }

  private Replay conclude() {
    if (withoutWitness != null) {
      return report(Outcome.SKIPPED, "no witness turned up for " + Counterexample.describe(withoutWitness), null, null,
          null);
    } else if (held > 0) {
      return report(Outcome.CONFIRMED, subject.hasProof() || theorem.body() == null ? null
          : "only its statement was run, as its proof does not check", null, null, null);
    } else if (statementOnly > 0) {
      held = statementOnly;
      dropped -= statementOnly;
      return report(Outcome.CONFIRMED, "only its statement was run, as its proof never finished", null, null, null);
    } else if (broken > dropped / 2) {
      return unexercised(brokenHypothesis);
    } else if (dropped > 0) {
      return report(Outcome.SKIPPED, "every instance was dropped: " + dropReason, null, null, null);
    } else if (session.obstacle() != null || search.mostFailed() < 0
        || search.exhaustedAttempts() > search.attempts() / 2) {
      String reason = session.obstacle() != null ? session.obstacle() : "deciding its hypotheses takes too many steps";
      return report(Outcome.SKIPPED, reason, null, null, null);
    }
    Term type = theorem.type();
    for (int i = 0; i < search.mostFailed(); i++) {
      type = ((Term.FunctionType) type).codomain();
    }
    return unexercised(((Term.FunctionType) type).name());
  }

  private Replay unexercised(String hypothesis) {
    return report(Outcome.UNEXERCISED, "none of " + search.attempts() + " candidates met its hypotheses, and `"
        + hypothesis + "` ruled out most", hypothesis, null, null);
  }

  private Replay report(Outcome outcome, String reason, String hypothesis, Map<String, String> counterexample,
      Replay.Failure failure) {
    return new Replay(outcome, instances(), trivial, dropped, reason, hypothesis,
        branches == null ? List.of() : branches.report(), counterexample, failure, null);
  }
}
