package dev.rebend.replay;

import dev.rebend.kernel.Budget;
import dev.rebend.kernel.Value;
import dev.rebend.tensor.TensorTooLargeException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Looks for values of some parameters that meet their hypotheses. When a hypothesis fails, one of the choices that it
 * looked at is made again, and the rest of the plan is kept.
 */
final class Search {
  private static final long STEPS_PER_ATTEMPT = 300_000;
  private static final int USUAL_UNKNOWNS = 500;
  /** How often the latest choices are changed before an older one is. */
  private static final int PATIENCE = 10;

  private final Session session;
  private final Consumer<Attempt> parameters;
  private final Chooser.Exhaustive exhaustive = new Chooser.Exhaustive();
  private final Map<Integer, Integer> failures = new HashMap<>();
  private List<Integer> decidedFirst = List.of();
  private long stepsPerAttempt = STEPS_PER_ATTEMPT;
  private int mostUnknowns = USUAL_UNKNOWNS;
  private boolean hasEnumeratedAll;
  private int attempts;
  private int exhaustedAttempts;
  private Attempt last;

  /** {@code parameters} declares the parameters in each new attempt. */
  Search(Session session, Consumer<Attempt> parameters) {
    this.session = session;
    this.parameters = parameters;
  }

  /** The next of the small instances, in order of size; null if there is none within so many attempts in all. */
  Attempt nextSmall(int mostAttempts) {
    while (!hasEnumeratedAll && attempts < mostAttempts) {
      boolean met = run(new Plan(), exhaustive) && exhaustive.isNew();
      hasEnumeratedAll = !exhaustive.advance();
      if (met) {
        return last;
      }
    }
    return null;
  }

  /** Whether the small instances were all the instances that there are. */
  boolean hasSeenAll() {
    return hasEnumeratedAll && exhaustive.coveredAllValues() && exhaustedAttempts == 0;
  }

  /** A random instance, or null. */
  Attempt nextRandom(SplittableRandom random, int size, int tries) {
    Attempt found = repair(new Plan(), new Chooser.Randomly(random, size), random, tries);
    if (found == null && last.current() != null) {
      // Choices made for earlier hypotheses may be what rules this one out, so let it choose first.
      List<Integer> order = new ArrayList<>(random.nextInt(4) == 0 ? List.of() : decidedFirst);
      Integer failed = last.parameters.indexOf(last.current().parameter());
      order.removeIf(failed::equals);
      order.addFirst(failed);
      decidedFirst = List.copyOf(order);
    }
    return found;
  }

  /**
   * A random instance that is like an earlier one, or null. Where hypotheses are hard to meet, this keeps most of what
   * met them.
   */
  Attempt vary(Plan earlier, SplittableRandom random, int size, int tries) {
    Plan plan = earlier.copy();
    for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
      List<Plan> chosen = (random.nextInt(3) == 0 ? plan.all() : plan.parts()).stream()
          .filter(part -> part.choice != null && !(part.choice instanceof Plan.SameAs)).toList();
      if (!chosen.isEmpty()) {
        chosen.get(random.nextInt(chosen.size())).reconsider();
      }
    }
    return repair(plan, new Chooser.Randomly(random, size), random, tries);
  }

  /** Runs a plan, and changes it until it meets the hypotheses; null if it does not within so many tries. */
  Attempt repair(Plan plan, Chooser chooser, SplittableRandom random, int tries) {
    int furthest = -1;
    int stalled = 0;
    for (int i = 0; i < tries; i++) {
      int exhaustedBefore = exhaustedAttempts;
      if (run(plan, chooser)) {
        return last;
      }
      stalled = last.decided() + last.recent.size() > furthest ? 0 : stalled + 1;
      furthest = Math.max(furthest, last.decided() + last.recent.size());
      if (exhaustedAttempts > exhaustedBefore) {
        if (!lowerLargestNumber(plan)) {
          return null;
        }
      } else if (random.nextInt(failsOnSample() ? 2 : 12) == 0 && makeTwoAlike(random)) {
        furthest = -1;
      } else if (!last.recent.isEmpty() && stalled < PATIENCE) {
        oneOfTheLatest(last.recent, random).reconsider();
      } else {
        List<Plan> inView = last.chosenInView().stream().map(unknown -> unknown.plan).toList();
        inView = inView.isEmpty() ? last.recent : inView;
        if (inView.isEmpty()) {
          return null;
        }
        inView.get(random.nextInt(inView.size())).reconsider();
        furthest = -1;
      }
    }
    return null;
  }

  /** What is too costly mostly has some number that is too large, as a size, a depth or a count. */
  private boolean lowerLargestNumber(Plan plan) {
    List<Plan> inView = last.chosenInView().stream().map(unknown -> unknown.plan).toList();
    Plan largest = Stream.of(inView, plan.all()).flatMap(parts -> parts.stream().filter(part -> numberIn(part) > 2)
        .max(Comparator.comparingLong(Search::numberIn)).stream()).findFirst().orElse(null);
    if (largest != null && largest.choice instanceof Atoms.Atom atom) {
      if (atom.isLarge()) {
        session.atoms().avoidLarge();
      }
      largest.choose(new Atoms.Atom(atom.sort(), Math.min(3, atom.bits() / 2)));
    }
    return largest != null;
  }

  private static long numberIn(Plan plan) {
    return plan.choice instanceof Atoms.Atom atom && atom.isNumber() ? atom.bits() : 0;
  }

  private boolean failsOnSample() {
    return last.current() != null && last.current().parameter().value instanceof Value.StandIn;
  }

  /** Gives one parameter that the failing hypothesis sees the value of another of its type, if there are two. */
  private boolean makeTwoAlike(SplittableRandom random) {
    List<Unknown> seen = last.chosenInView().stream()
        .filter(unknown -> unknown.whole == null && !(unknown.plan.choice instanceof Plan.SameAs)).toList();
    Unknown changed = seen.isEmpty() ? null : seen.get(random.nextInt(seen.size()));
    List<Unknown> models = seen.stream()
        .filter(other -> other != changed && session.claims().isSameType(other.type, changed.type)).toList();
    if (!models.isEmpty()) {
      changed.plan.choose(new Plan.SameAs(last.parameters.indexOf(models.get(random.nextInt(models.size())))));
    }
    return !models.isEmpty();
  }

  private static Plan oneOfTheLatest(List<Plan> choices, SplittableRandom random) {
    int back = random.nextInt(10) == 0 ? random.nextInt(choices.size()) : 0;
    while (back < choices.size() - 1 && random.nextInt(4) == 0) {
      back++;
    }
    return choices.get(choices.size() - 1 - back);
  }

  private boolean run(Plan plan, Chooser chooser) {
    Attempt attempt = new Attempt(session, plan, chooser, mostUnknowns);
    last = attempt;
    attempts++;
    Budget budget = session.evaluator().budget();
    budget.spend(50);
    try {
      if (budget.attempt(stepsPerAttempt, () -> {
        parameters.accept(attempt);
        attempt.complete(decidedFirst);
      })) {
        return true;
      }
      exhaustedAttempts++;
    } catch (TensorTooLargeException tooLarge) {
      exhaustedAttempts++;
    } catch (Attempt.Rejected rejected) {
      if (rejected.attempt != attempt) {
        throw rejected;
      }
      if (attempt.isTooLarge()) {
        exhaustedAttempts++;
      } else if (attempt.current() != null) {
        failures.merge(attempt.parameters.indexOf(attempt.current().parameter()), 1, Integer::sum);
      }
    }
    return false;
  }

  /** For hypotheses that are costly whatever is chosen. */
  void allowMoreSteps() {
    stepsPerAttempt *= 8;
    mostUnknowns *= 32;
  }

  void limitUnknowns(int most) {
    mostUnknowns = most;
  }

  /** The index of the parameter that ruled out most attempts, or -1. */
  int mostFailed() {
    return failures.entrySet().stream().max(Map.Entry.comparingByValue()).map(Map.Entry::getKey).orElse(-1);
  }

  int attempts() {
    return attempts;
  }

  int exhaustedAttempts() {
    return exhaustedAttempts;
  }
}
