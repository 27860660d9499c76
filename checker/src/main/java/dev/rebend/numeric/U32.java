package dev.rebend.numeric;

/** Base's operations on unsigned 32-bit words, each held in an {@code int}. Results wrap modulo 2^32. */
public final class U32 {
  private U32() {}

  public static int add(int left, int right) {
    return left + right;
  }

  public static int sub(int left, int right) {
    return left - right;
  }

  public static int mul(int left, int right) {
    return left * right;
  }

  public static int and(int left, int right) {
    return left & right;
  }

  public static int or(int left, int right) {
    return left | right;
  }

  public static int xor(int left, int right) {
    return left ^ right;
  }

  public static int not(int word) {
    return ~word;
  }

  public static int inc(int word) {
    return word + 1;
  }

  public static int shl(int word) {
    return word << 1;
  }

  public static int shr(int word) {
    return word >>> 1;
  }

  public static int shln(int word, Nat distance) {
    return shiftsEveryBitOut(distance) ? 0 : word << distance.intValue();
  }

  public static int shrn(int word, Nat distance) {
    return shiftsEveryBitOut(distance) ? 0 : word >>> distance.intValue();
  }

  /** Takes at most 32 rounds, whatever the exponent. */
  public static int pow(int base, Nat exponent) {
    if ((base & 1) == 0 && shiftsEveryBitOut(exponent)) {
      return 0;
    }
    // The powers of an odd word repeat with a period that divides 2^30, so the exponent's low bits are enough.
    int power = 1;
    int square = base;
    for (int rest = exponent.lowBits(); rest != 0; rest >>>= 1) {
      if ((rest & 1) != 0) {
        power *= square;
      }
      square *= square;
    }
    return power;
  }

  /** Rounds down. Dividing by zero gives zero. */
  public static int div(int dividend, int divisor) {
    return divisor == 0 ? 0 : Integer.divideUnsigned(dividend, divisor);
  }

  /** Dividing by zero leaves the whole dividend. */
  public static int mod(int dividend, int divisor) {
    return divisor == 0 ? dividend : Integer.remainderUnsigned(dividend, divisor);
  }

  /** Negative, zero or positive as {@code left} is below, equal to or above {@code right}. */
  public static int compare(int left, int right) {
    return Integer.compareUnsigned(left, right);
  }

  public static Nat toNat(int word) {
    return Nat.of(Integer.toUnsignedLong(word));
  }

  public static int fromNat(Nat number) {
    return number.lowBits();
  }

  /** Java's shifts would take such a distance modulo 32. */
  private static boolean shiftsEveryBitOut(Nat distance) {
    return !distance.fitsInt() || distance.intValue() >= Integer.SIZE;
  }
}
