package dev.rebend.numeric;

import java.math.BigInteger;

/** An immutable natural number of any size. Its arithmetic is total, as Base's is. */
public final class Nat implements Comparable<Nat> {
  private static final Nat[] CACHE = new Nat[1024];

  static {
    for (int value = 0; value < CACHE.length; value++) {
      CACHE[value] = new Nat(value, null);
    }
  }

  public static final Nat ZERO = CACHE[0];
  public static final Nat ONE = CACHE[1];

  /** The value, capped at {@code Long.MAX_VALUE}, so that a test against a small bound need not look at {@code big}. */
  private final long small;
  /** The value if it does not fit a long, and otherwise null: each number has one representation. */
  private final BigInteger big;

  private Nat(long small, BigInteger big) {
    this.small = small;
    this.big = big;
  }

  public static Nat of(long value) {
    if (value < 0) {
      throw new IllegalArgumentException("not a natural number: " + value);
    }
    return value < CACHE.length ? CACHE[(int) value] : new Nat(value, null);
  }

  public static Nat of(BigInteger value) {
    if (value.signum() < 0) {
      throw new IllegalArgumentException("not a natural number: " + value);
    }
    return value.bitLength() < Long.SIZE ? of(value.longValue()) : new Nat(Long.MAX_VALUE, value);
  }

  public boolean isZero() {
    return small == 0;
  }

  public Nat add(Nat other) {
    long sum = small + other.small;
    return bothFitLong(other) && sum >= 0 ? of(sum) : of(toBigInteger().add(other.toBigInteger()));
  }

  /** Stops at zero. */
  public Nat sub(Nat other) {
    if (compareTo(other) <= 0) {
      return ZERO;
    }
    return fitsLong() ? of(small - other.small) : of(big.subtract(other.toBigInteger()));
  }

  public Nat mul(Nat other) {
    long product = small * other.small;
    if (bothFitLong(other) && product >= 0 && Math.multiplyHigh(small, other.small) == 0) {
      return of(product);
    }
    return of(toBigInteger().multiply(other.toBigInteger()));
  }

  /** Rounds down. Dividing by zero gives zero. */
  public Nat div(Nat divisor) {
    if (divisor.isZero()) {
      return ZERO;
    }
    return bothFitLong(divisor) ? of(small / divisor.small) : of(toBigInteger().divide(divisor.toBigInteger()));
  }

  /** Dividing by zero leaves the whole dividend. */
  public Nat mod(Nat divisor) {
    if (divisor.isZero()) {
      return this;
    }
    return bothFitLong(divisor) ? of(small % divisor.small) : of(toBigInteger().mod(divisor.toBigInteger()));
  }

  /** The result has up to {@code bitLength() * exponent} bits: the caller must make sure that it can afford them. */
  public Nat pow(int exponent) {
    return of(toBigInteger().pow(exponent));
  }

  public Nat min(Nat other) {
    return compareTo(other) <= 0 ? this : other;
  }

  /** The number of binary digits, which for zero is 0. */
  public int bitLength() {
    return fitsLong() ? Long.SIZE - Long.numberOfLeadingZeros(small) : big.bitLength();
  }

  public boolean fitsInt() {
    return small <= Integer.MAX_VALUE;
  }

  public boolean fitsLong() {
    return big == null;
  }

  /** The exact value. Throws {@link ArithmeticException} unless it {@link #fitsInt()}. */
  public int intValue() {
    return Math.toIntExact(small);
  }

  /** The exact value. Throws {@link ArithmeticException} unless it {@link #fitsLong()}. */
  public long longValue() {
    return fitsLong() ? small : big.longValueExact();
  }

  /** The value modulo 2^32, as a word. */
  public int lowBits() {
    return fitsLong() ? (int) small : big.intValue();
  }

  public BigInteger toBigInteger() {
    return fitsLong() ? BigInteger.valueOf(small) : big;
  }

  @Override
  public int compareTo(Nat other) {
    return bothFitLong(other) ? Long.compare(small, other.small) : toBigInteger().compareTo(other.toBigInteger());
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Nat nat && compareTo(nat) == 0;
  }

  @Override
  public int hashCode() {
    return fitsLong() ? Long.hashCode(small) : big.hashCode();
  }

  /** The decimal digits, without the {@code n} of a literal. */
  @Override
  public String toString() {
    return fitsLong() ? Long.toString(small) : big.toString();
  }

  private boolean bothFitLong(Nat other) {
    return fitsLong() && other.fitsLong();
  }
}
