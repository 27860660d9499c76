package dev.rebend.kernel;

import dev.rebend.numeric.Nat;

/**
 * Reads the arguments of native arithmetic as numbers. A part that the def might never force may loop, so it is only
 * tried, with a few steps. Larger tries are paid for by work that was needed, which keeps the waste proportional.
 */
final class Operands {
  private static final long SMALL_TRY = 200;
  private static final long FIRST_LARGE_TRY = 20_000;

  private final Evaluator evaluator;
  private final Literals literals;
  private long largeTry = FIRST_LARGE_TRY;
  private long largeTryAllowedAt;

  Operands(Evaluator evaluator) {
    this.evaluator = evaluator;
    this.literals = evaluator.literals;
  }

  /** A closed number whose head the def inspects, and so reduces itself; else null. */
  Nat inspectedNat(Value value) {
    return value.known() == null ? null : closedNat(value);
  }

  Nat closedNat(Value value) {
    Value.Natural natural = prefix(value, true);
    return natural == null || natural.rest != null ? null : natural.count;
  }

  /** All the successors that a number is known to start with. Null if it is not even known to be zero or positive. */
  Value.Natural prefix(Value value, boolean tries) {
    Value.Natural found = gather(value, false);
    boolean isOpen = found == null ? value.known() == null : found.rest != null && found.rest.known() == null;
    if (tries && isOpen) {
      attempt(() -> gather(value, true));
      return gather(value, false);
    }
    return found;
  }

  private Value.Natural gather(Value value, boolean forces) {
    Nat count = Nat.ZERO;
    Value rest = value;
    while (rest != null) {
      Value layer = forces ? evaluator.head(rest) : rest.known();
      if (layer instanceof Value.Natural natural) {
        count = count.add(natural.count);
        rest = natural.rest;
      } else if (isBuiltBy(literals.successor, 1, layer)) {
        count = count.add(Nat.ONE);
        rest = ((Value.Construction) layer).fields[0];
      } else if (isBuiltBy(literals.zero, 0, layer)) {
        rest = null;
      } else {
        break;
      }
      evaluator.budget.spend(1 + Natives.size(count));
    }
    return rest == value ? null : remember(value, new Value.Natural(count, rest));
  }

  /** A closed {@code U32}, or null. */
  Value.Word closedWord(Value value) {
    if (!(value.known() instanceof Value.Word) && !(value.known() instanceof Value.Application)) {
      Value.Word[] found = {null};
      attempt(() -> found[0] = gatherWord(evaluator.head(value)));
      return found[0] == null ? null : remember(value, found[0]);
    }
    return value.known() instanceof Value.Word word && !word.isFloat ? word : null;
  }

  private Value.Word gatherWord(Value value) {
    if (!isBuiltBy(literals.u32, 1, value)) {
      return value instanceof Value.Word word && !word.isFloat ? word : null;
    }
    Value cells = evaluator.head(((Value.Construction) value).fields[0]);
    long bits = 0;
    int width = 0;
    for (; width < Integer.SIZE && isBuiltBy(literals.bit, 2, cells); width++) {
      Value[] cell = ((Value.Construction) cells).fields;
      boolean isSet = isBuiltBy(literals.yes, 0, evaluator.head(cell[0]));
      if (!isSet && !isBuiltBy(literals.no, 0, cell[0].known())) {
        return null;
      }
      bits |= isSet ? 1L << width : 0;
      cells = evaluator.head(cell[1]);
    }
    if (cells instanceof Value.Bits high && width + high.width == Integer.SIZE) {
      return new Value.Word(false, (int) (bits | Integer.toUnsignedLong(high.bits) << width));
    }
    return width == Integer.SIZE && isBuiltBy(literals.noBits, 0, cells) ? new Value.Word(false, (int) bits) : null;
  }

  private void attempt(Runnable work) {
    Budget budget = evaluator.budget;
    boolean isLarge = budget.spent() >= largeTryAllowedAt;
    if (!budget.attempt(isLarge ? largeTry : SMALL_TRY, work) && isLarge) {
      largeTry *= 2;
      largeTryAllowedAt = budget.spent() + 2 * largeTry;
    }
  }

  /** The compact form is as good a normal form as the one it was read from, and saves reading that again. */
  private static <T extends Value> T remember(Value value, T compact) {
    if (value instanceof Value.Lazy lazy) {
      lazy.result = compact;
    }
    return compact;
  }

  private static boolean isBuiltBy(Constructor constructor, int fields, Value value) {
    return value instanceof Value.Construction built && built.constructor == constructor
        && built.fields.length == fields;
  }
}
