package dev.rebend.replay;

import dev.rebend.kernel.Value;
import dev.rebend.tensor.TensorTooLargeException;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Tests an instance's sampled hypotheses again, before an outcome rests on it. The search for a counterexample drifts
 * to values just past the samples, so this tries the instance's own values and their neighbours first.
 */
final class Audit {
  /** Nested quantifiers multiply the work, so each round may be the last that the steps allow. */
  private static final List<Integer> ROUNDS = List.of(4, 24, 140);
  private static final long STEPS_PER_ROUND = 400_000;
  private static final int MOST_SUSPECTS = 12;

  private final Attempt instance;
  private final Session session;
  private final List<Snapshot.Part> parts;
  private final List<Atoms.Atom> atoms = new ArrayList<>();
  private int round;

  Audit(Attempt instance) {
    this.instance = instance;
    this.session = instance.session;
    this.parts = Snapshot.partsOf(instance);
    for (Snapshot.Part part : parts) {
      if (part.atom() != null) {
        atoms.add(part.atom());
      }
    }
    atoms.addAll(instance.atoms);
  }

  /** Whether a number is so large that the samples say nothing of those below it. */
  boolean isBeyondSamples() {
    return parts.stream().map(Snapshot.Part::atom)
        .anyMatch(atom -> atom != null && atom.sort() == Atoms.Sort.NAT && atom.isLarge());
  }

  /** The parameter with a hypothesis that turns out to be false, or null. */
  Unknown brokenHypothesis(boolean thorough) {
    session.audit(this);
    try {
      for (round = 0; round < (thorough ? ROUNDS.size() : 1); round++) {
        for (Unknown hypothesis : instance.sampled) {
          if (isFalse(hypothesis.type)) {
            return hypothesis.parameter();
          }
        }
      }
      return null;
    } finally {
      session.audit(null);
    }
  }

  private boolean isFalse(Value claim) {
    Judge judge = new Judge(session, new SplittableRandom(round), ROUNDS.get(round));
    Truth[] truth = {Truth.UNKNOWN};
    try {
      session.evaluator().budget().attempt(STEPS_PER_ROUND, () -> truth[0] = judge.decide(claim, null));
    } catch (Dropped | TensorTooLargeException undecided) {
      return false;
    }
    return truth[0] == Truth.FALSE;
  }

  /** The values of a type to try before any others. */
  List<Value> suspects(Value type) {
    Value reduced = session.evaluator().head(type);
    Atoms.Sort sort = reduced instanceof Value.Instance data ? Atoms.sortOf(data.datatype) : null;
    if (sort == null) {
      return parts.stream().filter(part -> session.claims().isSameType(part.type(), reduced)).limit(MOST_SUSPECTS)
          .map(Snapshot.Part::value).toList();
    }
    List<Atoms.Atom> near = new ArrayList<>(atoms.stream().filter(atom -> atom.sort() == sort).distinct()
        .limit(MOST_SUSPECTS).flatMap(atom -> Atoms.around(atom).stream()).toList());
    if (round == ROUNDS.size() - 1) {
      near.addAll(Atoms.simplestFirst(sort));
    }
    return near.stream().distinct().map(atom -> atom.value(session.values())).toList();
  }
}
