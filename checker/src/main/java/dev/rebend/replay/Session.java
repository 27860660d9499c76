package dev.rebend.replay;

import dev.rebend.kernel.Budget;
import dev.rebend.kernel.Evaluator;
import dev.rebend.kernel.Global;
import dev.rebend.kernel.Value;
import dev.rebend.print.Printer;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** The evaluator of one theorem's replay, with what generation and stepping share. It belongs to one thread. */
final class Session {
  /**
   * Some values of a type.
   *
   * @param areAll whether the type has no others
   * @param restOnSampling whether one of them may only seem to have the type
   */
  record Samples(List<Value> values, boolean areAll, boolean restOnSampling) {}

  private static final int SHOWN_LENGTH = 200;
  private static final int WITNESS_ATTEMPTS = 150;

  private final Library library;
  private final Primitives primitives;
  private final Claims claims;
  private final Atoms atoms;
  private final DataValues values;
  /** The datatype whose pool this session fills, or null. */
  private final Global pooling;
  private String obstacle;
  private Audit audit;

  Session(Library library, Atoms atoms, Global pooling) {
    this.library = library;
    this.atoms = atoms;
    this.pooling = pooling;
    Budget budget = new Budget(Long.MAX_VALUE, library.program().limits().maxDepth());
    primitives = new Primitives(library.program(), budget, library.settings().useNatives());
    claims = new Claims(primitives.evaluator(), library.verification().theorems());
    values = new DataValues(library.program().prelude());
  }

  /** Up to {@code count} values, of which up to {@code small} are the smallest ones and the rest random. */
  Samples samples(Value type, int count, int small, SplittableRandom random) {
    Search search = new Search(this, attempt -> attempt.parameter("x", type));
    List<Attempt> found = new ArrayList<>();
    List<Value> chosen = new ArrayList<>();
    Primitives.CallWatcher watcher = primitives.watch(null);
    try {
      boolean isEvidence = claims.isEvidence(evaluator().head(type));
      if (audit != null && !isEvidence) {
        chosen.addAll(audit.suspects(type));
      }
      for (int i = 0; i < (isEvidence ? 1 : small) && search.nextSmall(4 * small + 1) instanceof Attempt next; i++) {
        found.add(next);
      }
      for (int i = found.size(); i < count && !search.hasSeenAll() && !isEvidence; i++) {
        if (search.nextRandom(random, 2, 8) instanceof Attempt next) {
          found.add(next);
        }
      }
    } finally {
      primitives.watch(watcher);
    }
    found.forEach(attempt -> chosen.add(attempt.parameters.getFirst()));
    return new Samples(chosen, search.hasSeenAll(), found.stream().anyMatch(Attempt::restsOnSampling));
  }

  /** Until it is null again, the audit's suspects come before all samples. */
  void audit(Audit current) {
    audit = current;
  }

  /** Any value of a type, or null if none turns up. */
  Value witness(Value type, SplittableRandom random) {
    Search search = new Search(this, attempt -> attempt.parameter("witness", type));
    Attempt found = search.nextSmall(WITNESS_ATTEMPTS);
    for (int size = 1; found == null && size < 8 && !search.hasSeenAll(); size++) {
      found = search.nextRandom(random, size, WITNESS_ATTEMPTS / 4);
    }
    return found == null ? null : found.parameters.getFirst();
  }

  /** Plans that are known to give values of a datatype. A pool uses only those declared before its own type. */
  List<Plan> pool(Global datatype) {
    return pooling != null && !library.isDeclaredBefore(datatype, pooling) ? List.of() : library.pool(datatype);
  }

  /** Notes what generation could not do; the first such note is the reason if the theorem is skipped. */
  void noteObstacle(String reason) {
    obstacle = obstacle == null ? reason : obstacle;
  }

  String obstacle() {
    return obstacle;
  }

  /** A value in folded form, briefly. */
  String show(Value value) {
    return new Printer(evaluator(), library.spelling(), Printer.Style.FOLDED, List.of()).abridge(value, SHOWN_LENGTH);
  }

  Evaluator evaluator() {
    return primitives.evaluator();
  }

  Primitives primitives() {
    return primitives;
  }

  Library library() {
    return library;
  }

  Claims claims() {
    return claims;
  }

  Atoms atoms() {
    return atoms;
  }

  DataValues values() {
    return values;
  }
}
