package dev.rebend.verify;

import dev.rebend.kernel.Global;
import dev.rebend.load.Dependencies;
import dev.rebend.load.Program;
import dev.rebend.load.Unit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A hash for each unit of all that its result depends on: itself, all that it reaches, and which of those have their
 * bodies at its position. So a result may be reused under that hash, and under nothing less.
 */
public final class UnitKeys {
  /** One declaration by itself. */
  private record Own(byte[] digest, List<Global> mentioned) {}

  /**
   * A declaration with all that it reaches. {@code latest} is the last position at which one of those gets its body.
   */
  private record Reach(byte[] digest, int latest, boolean isUnsafe) {}

  private final Program program;
  private final Map<Global, Own> owns = new ConcurrentHashMap<>();
  private final Map<Global, Reach> reaches = new HashMap<>();
  private final Map<Global, Integer> bodyPositions = new HashMap<>();
  private final byte[][] keys;

  UnitKeys(Program program, Workers workers) {
    this.program = program;
    List<Unit> units = program.units();
    keys = new byte[units.size()][];
    Own[] ofUnits = new Own[units.size()];
    workers.forEach(units.size(), position -> {
      Unit unit = units.get(position);
      if (unit.isRead()) {
        ofUnits[position] = isWhole(unit) ? own(unit.global()) : encode(unit.global(), false);
      }
    });
    for (Unit unit : units) {
      if (unit.isRead() && unit.hasBody()) {
        bodyPositions.put(unit.global(), unit.position());
      }
    }
    for (Unit unit : units) {
      if (unit.isRead()) {
        keys[unit.position()] = key(unit, ofUnits[unit.position()]);
      }
    }
  }

  /** Null for a unit that reaches unsafe code: its result says how, and is not kept. */
  byte[] of(Unit unit) {
    return keys[unit.position()];
  }

  /** The hash of one declaration by itself, with other declarations by name. */
  public byte[] ofDeclaration(Global global) {
    return own(global).digest;
  }

  /** The roots, and all that they reach. What the embedded prelude's names reach is fixed, and left out. */
  public Set<Global> reachedFrom(List<Global> roots) {
    return Dependencies.closure(roots, global -> own(global).mentioned);
  }

  private static boolean isWhole(Unit unit) {
    return unit.hasBody() || unit.global().body() == null;
  }

  private byte[] key(Unit unit, Own own) {
    Global global = unit.global();
    Reach reach = fromMentioned(global, own, isWhole(unit));
    boolean seesAllBodies = reach != null && reach.latest < unit.position();
    if (reach == null) {
      reach = fromClosure(own, Integer.MAX_VALUE);
    }
    if (isWhole(unit)) {
      reaches.put(global, new Reach(reach.digest, Math.max(reach.latest, bodyPositions.getOrDefault(global, -1)),
          reach.isUnsafe || global.isUnsafeItself()));
    }
    return reach.isUnsafe || global.isUnsafeItself() ? null
        : new Encoding().text(unit.part().name()).flag(seesAllBodies)
            .digest(seesAllBodies ? reach.digest : fromClosure(own, unit.position()).digest).digest();
  }

  /** The usual case, in which all that a declaration mentions has been hashed above it. Null otherwise. */
  private Reach fromMentioned(Global global, Own own, boolean includesItself) {
    Encoding encoding = new Encoding().flag(true).digest(own.digest);
    int latest = -1;
    boolean isUnsafe = false;
    for (Global other : own.mentioned) {
      Reach reach = isEmbedded(other) ? new Reach(own(other).digest, -1, other.isUnsafe()) : reaches.get(other);
      if (reach == null && (other != global || !includesItself)) {
        return null;
      }
      if (reach != null) {
        encoding.digest(reach.digest);
        latest = Math.max(latest, reach.latest);
        isUnsafe |= reach.isUnsafe;
      }
    }
    return new Reach(encoding.digest(), latest, isUnsafe);
  }

  /** For a declaration that reaches further down, perhaps in a cycle. */
  private Reach fromClosure(Own own, int position) {
    Encoding encoding = new Encoding().flag(false).digest(own.digest);
    int latest = -1;
    boolean isUnsafe = false;
    for (Global other : reachedFrom(own.mentioned)) {
      encoding.digest(own(other).digest).flag(other.isDefinedBefore(position));
      latest = Math.max(latest, bodyPositions.getOrDefault(other, -1));
      isUnsafe |= other.isUnsafeItself();
    }
    return new Reach(encoding.digest(), latest, isUnsafe);
  }

  private Own own(Global global) {
    Own own = owns.get(global);
    if (own == null) {
      own = isEmbedded(global) ? new Own(new Encoding().name(global).digest(), List.of()) : encode(global, true);
      owns.put(global, own);
    }
    return own;
  }

  private static Own encode(Global global, boolean withBody) {
    Encoding encoding = Encoding.of(global, withBody);
    return new Own(encoding.digest(), encoding.mentioned());
  }

  private boolean isEmbedded(Global global) {
    return program.hasEmbeddedPrelude() && global.origin() == program.prelude().origin();
  }
}
