package dev.rebend.replay;

import dev.rebend.kernel.Constructor;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Makes a counterexample simpler. It changes the plan and lets the search repair the hypotheses, so whatever it finds
 * is an instance again.
 */
final class Shrinker {
  private static final int REPAIRS = 12;
  private static final int FRESH_INSTANCES = 400;
  private static final int FLOAT_DRAWS = 300;

  private final Search search;
  private final SplittableRandom random;
  /** Gives the trial if an instance is refuted, else null. */
  private final Function<Attempt, Trial> refute;
  private Trial best;
  private double weight;

  Shrinker(Search search, SplittableRandom random, Function<Attempt, Trial> refute, Trial found) {
    this.search = search;
    this.random = random;
    this.refute = refute;
    this.best = found;
    Snapshot snapshot = Snapshot.of(found.instance());
    this.weight = snapshot == null ? Double.MAX_VALUE : snapshot.weight();
  }

  Trial best() {
    return best;
  }

  /**
   * Parts that hang together, such as the shapes of a broadcast, shrink badly one by one: so also try small ones anew.
   */
  void shrink() {
    simplify();
    redrawFloats();
    for (int i = 0; i < FRESH_INSTANCES && weight > 2 && !search.hasSeenAll(); i++) {
      if (accept(search.nextRandom(random, 1, 5 * REPAIRS))) {
        simplify();
        redrawFloats();
      }
    }
  }

  /** Rounding errors depend on all their floats at once, so these are replaced together, by ever less simple ones. */
  private void redrawFloats() {
    List<Atoms.Atom> floats = Atoms.simplestFirst(Atoms.Sort.F32);
    for (int draw = 0; draw < FLOAT_DRAWS; draw++) {
      Plan plan = best.instance().plan.copy();
      List<Plan> parts = plan.all().stream()
          .filter(part -> part.choice instanceof Atoms.Atom atom && atom.sort() == Atoms.Sort.F32).toList();
      if (parts.stream().allMatch(part -> floats.contains(part.choice))) {
        return;
      }
      int range = Math.min(floats.size(), 8 + draw / 16);
      parts.forEach(part -> part.choose(floats.get(random.nextInt(range))));
      if (accept(search.repair(plan, new Chooser.Simplest(), random, 1))) {
        simplify();
      }
    }
  }

  private void simplify() {
    boolean improved = true;
    while (improved) {
      improved = false;
      for (int index = 1; index < best.instance().plan.all().size(); index++) {
        for (Consumer<Plan> change : changesOf(best.instance().plan.all().get(index))) {
          if (tryChange(index, change, new Chooser.Simplest())
              || tryChange(index, change, new Chooser.Randomly(random, 1))) {
            improved = true;
            break;
          }
        }
      }
    }
  }

  private boolean tryChange(int index, Consumer<Plan> change, Chooser chooser) {
    Plan plan = best.instance().plan.copy();
    change.accept(plan.all().get(index));
    return accept(search.repair(plan, chooser, random, REPAIRS));
  }

  private static List<Consumer<Plan>> changesOf(Plan part) {
    List<Consumer<Plan>> changes = new ArrayList<>();
    if (part.choice instanceof Atoms.Atom atom) {
      Atoms.simplerThan(atom).forEach(simpler -> changes.add(plan -> plan.choose(simpler)));
    } else if (part.choice != null) {
      changes.add(plan -> plan.choose(null));
      for (Plan inner : part.parts()) {
        if (part.choice instanceof Constructor outer && inner.choice instanceof Constructor nested
            && outer.datatype() == nested.datatype()) {
          changes.add(plan -> plan.become(inner));
        }
      }
    }
    return changes;
  }

  private boolean accept(Attempt candidate) {
    Snapshot snapshot = candidate == null ? null : Snapshot.of(candidate);
    Trial trial = snapshot == null || snapshot.weight() >= weight ? null : refute.apply(candidate);
    if (trial != null) {
      best = trial;
      weight = snapshot.weight();
    }
    return trial != null;
  }
}
