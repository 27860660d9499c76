package dev.rebend.kernel;

import static dev.rebend.kernel.Value.Natural.plus;

import dev.rebend.numeric.Nat;
import dev.rebend.numeric.U32;

/**
 * Shortcuts for Base's arithmetic. Each gives a value that unfolding would reach too, or null to let the def unfold.
 * The def's own matches reduce the arguments that it inspects, and the shortcut is tried again after each.
 */
final class Natives {
  /** A result that would be larger than this is left to lazy unfolding, which may need only its first layers. */
  private static final long MAX_BITS = 1 << 22;

  private final Evaluator evaluator;
  private final Operands operands;

  Natives(Evaluator evaluator) {
    this.evaluator = evaluator;
    this.operands = new Operands(evaluator);
  }

  /** The steps that one pass over a number costs. */
  static long size(Nat number) {
    return number.bitLength() / Long.SIZE;
  }

  Value compute(NativeOperation operation, Value self, Value[] arguments) {
    return switch (operation) {
      case NAT_ADD, NAT_DOUBLE -> add(operation, self, arguments);
      case NAT_SUB, NAT_CMP, NAT_MIN, NAT_MAX -> skipCommonPart(operation, self, arguments[0], arguments[1]);
      case NAT_MUL -> multiply(arguments[0], arguments[1]);
      case NAT_POW -> power(arguments[0], arguments[1]);
      case NAT_DIVMOD -> divide(self, arguments);
      case U32_FROM_NAT -> {
        Nat count = operands.inspectedNat(arguments[0]);
        yield count == null ? null : word(U32.fromNat(count));
      }
      case U32_SHLN, U32_SHRN, U32_POW -> repeat(operation, arguments[0], arguments[1]);
      case U32_TO_NAT, U32_INC, U32_NOT, U32_SHL, U32_SHR -> unary(operation, arguments[0]);
      default -> binary(operation, arguments[0], arguments[1]);
    };
  }

  /** {@code add(k+r, b) = k+add(r, b)}, and {@code double(k+r) = 2k+double(r)}. */
  private Value add(NativeOperation operation, Value self, Value[] arguments) {
    Value.Natural a = arguments[0].known() == null ? null : operands.prefix(arguments[0], true);
    if (a == null) {
      return null;
    }
    return operation == NativeOperation.NAT_ADD
        ? plus(a.count, a.rest == null ? arguments[1] : call(self, a.rest, arguments[1]))
        : plus(a.count.add(a.count), a.rest == null ? null : call(self, a.rest));
  }

  /** These defs take one successor off both arguments until one has none; {@code min} and {@code max} give it back. */
  private Value skipCommonPart(NativeOperation operation, Value self, Value left, Value right) {
    Value.Natural a = operands.prefix(left, false);
    Value.Natural b = a == null ? null : operands.prefix(right, false);
    if (b == null || a.count.isZero() || b.count.isZero()) {
      return null;
    }
    Nat common = a.count.min(b.count);
    Value rest = call(self, a.less(common), b.less(common));
    return operation == NativeOperation.NAT_MIN || operation == NativeOperation.NAT_MAX ? plus(common, rest) : rest;
  }

  private Value multiply(Value left, Value right) {
    Nat a = operands.inspectedNat(left);
    Nat b = a == null || a.isZero() ? null : operands.closedNat(right);
    return b == null || !affords((long) a.bitLength() + b.bitLength()) ? null : plus(a.mul(b), null);
  }

  private Value power(Value left, Value right) {
    Nat exponent = operands.inspectedNat(right);
    Nat base = exponent == null || exponent.isZero() ? null : operands.closedNat(left);
    if (base != null && base.bitLength() <= 1) {
      return plus(base, null);
    }
    return base == null || !exponent.fitsInt() || !affords((long) base.bitLength() * exponent.intValue())
        ? null
        : plus(base.pow(exponent.intValue()), null);
  }

  /** {@code divmod.go(n, m, d, r)} counts {@code n} into a remainder {@code r} that has room for {@code m} more. */
  private Value divide(Value self, Value[] arguments) {
    Value.Natural n = operands.prefix(arguments[0], false);
    Nat room = n == null || n.count.isZero() ? null : operands.inspectedNat(arguments[1]);
    Nat remainder = room == null ? null : operands.closedNat(arguments[3]);
    if (remainder == null || !affords(Math.max(n.count.bitLength(), room.bitLength()))) {
      return null;
    }
    Nat largest = room.add(remainder);
    Nat divisor = largest.add(Nat.ONE);
    Nat total = remainder.add(n.count);
    Nat left = total.mod(divisor);
    Value quotient = plus(total.div(divisor), arguments[2]);
    return n.rest == null
        ? evaluator.literals.tuple.of(quotient, plus(left, null))
        : call(self, n.rest, plus(largest.sub(left), null), quotient, plus(left, null));
  }

  private Value repeat(NativeOperation operation, Value operand, Value times) {
    Nat count = operands.inspectedNat(times);
    Value.Word a = count == null || count.isZero() ? null : operands.closedWord(operand);
    return a == null ? null : word(switch (operation) {
      case U32_SHLN -> U32.shln(a.bits, count);
      case U32_SHRN -> U32.shrn(a.bits, count);
      default -> U32.pow(a.bits, count);
    });
  }

  private Value unary(NativeOperation operation, Value operand) {
    Value.Word a = operand.known() == null ? null : operands.closedWord(operand);
    return a == null ? null : switch (operation) {
      case U32_TO_NAT -> plus(U32.toNat(a.bits), null);
      case U32_INC -> word(U32.inc(a.bits));
      case U32_NOT -> word(U32.not(a.bits));
      case U32_SHL -> word(U32.shl(a.bits));
      default -> word(U32.shr(a.bits));
    };
  }

  private Value binary(NativeOperation operation, Value left, Value right) {
    Value.Word a = left.known() == null || right.known() == null ? null : operands.closedWord(left);
    Value.Word b = a == null ? null : operands.closedWord(right);
    return b == null ? null : switch (operation) {
      case U32_ADD -> word(U32.add(a.bits, b.bits));
      case U32_SUB -> word(U32.sub(a.bits, b.bits));
      case U32_MUL -> word(U32.mul(a.bits, b.bits));
      case U32_DIV -> word(U32.div(a.bits, b.bits));
      case U32_MOD -> word(U32.mod(a.bits, b.bits));
      case U32_AND -> word(U32.and(a.bits, b.bits));
      case U32_OR -> word(U32.or(a.bits, b.bits));
      case U32_XOR -> word(U32.xor(a.bits, b.bits));
      default -> order(U32.compare(a.bits, b.bits));
    };
  }

  private Value order(int comparison) {
    Literals literals = evaluator.literals;
    return (comparison < 0 ? literals.less : comparison == 0 ? literals.same : literals.greater).of();
  }

  /** Charges for multiplying or dividing numbers of this many bits, unless they are too large to try. */
  private boolean affords(long bits) {
    if (bits > MAX_BITS) {
      return false;
    }
    long words = bits / Long.SIZE;
    evaluator.budget.spend(words * (long) Math.sqrt((double) words));
    return true;
  }

  private static Value call(Value function, Value... arguments) {
    return new Value.Application(function, arguments);
  }

  private static Value word(int bits) {
    return new Value.Word(false, bits);
  }
}
