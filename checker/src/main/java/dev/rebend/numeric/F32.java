package dev.rebend.numeric;

/**
 * Base's {@code F32} primitives on binary32 bit patterns, as Bend's C back end computes them. Functions beyond the
 * basic operations are computed in double with {@link StrictMath} and then rounded, so results repeat on every machine.
 * {@code F32.bits} has no method, being the identity here; {@link F32Text} has {@code show} and {@code read}.
 */
public final class F32 {
  /** The only NaN that arithmetic yields: processors disagree on a NaN's sign and payload. */
  public static final int NAN = 0x7FC00000;
  /** Positive zero. */
  public static final int ZERO = 0;
  public static final int ONE = 0x3F800000;

  private static final double LN_2 = 0.6931471805599453;

  private F32() {}

  public static int add(int left, int right) {
    return bits(value(left) + value(right));
  }

  public static int sub(int left, int right) {
    return bits(value(left) - value(right));
  }

  public static int mul(int left, int right) {
    return bits(value(left) * value(right));
  }

  public static int div(int left, int right) {
    return bits(value(left) / value(right));
  }

  /** C's {@code fmod}: exact, with the sign of the dividend. */
  public static int mod(int dividend, int divisor) {
    return bits(value(dividend) % value(divisor));
  }

  public static int pow(int base, int exponent) {
    // C gives 1 in these cases, where Java gives NaN.
    if (value(base) == 1 || (value(base) == -1 && Float.isInfinite(value(exponent)))) {
      return ONE;
    }
    return rounded(StrictMath.pow(value(base), value(exponent)));
  }

  public static int atan2(int y, int x) {
    return rounded(StrictMath.atan2(value(y), value(x)));
  }

  public static int neg(int x) {
    return bits(-value(x));
  }

  public static int abs(int x) {
    return bits(StrictMath.abs(value(x)));
  }

  public static int sqrt(int x) {
    return rounded(StrictMath.sqrt(value(x)));
  }

  public static int exp(int x) {
    return rounded(StrictMath.exp(value(x)));
  }

  public static int log(int x) {
    return rounded(StrictMath.log(value(x)));
  }

  public static int log2(int x) {
    return rounded(StrictMath.log(value(x)) / LN_2);
  }

  public static int log10(int x) {
    return rounded(StrictMath.log10(value(x)));
  }

  public static int sin(int x) {
    return rounded(StrictMath.sin(value(x)));
  }

  public static int cos(int x) {
    return rounded(StrictMath.cos(value(x)));
  }

  public static int tan(int x) {
    return rounded(StrictMath.tan(value(x)));
  }

  public static int asin(int x) {
    return rounded(StrictMath.asin(value(x)));
  }

  public static int acos(int x) {
    return rounded(StrictMath.acos(value(x)));
  }

  public static int atan(int x) {
    return rounded(StrictMath.atan(value(x)));
  }

  public static int sinh(int x) {
    return rounded(StrictMath.sinh(value(x)));
  }

  public static int cosh(int x) {
    return rounded(StrictMath.cosh(value(x)));
  }

  public static int tanh(int x) {
    return rounded(StrictMath.tanh(value(x)));
  }

  public static int floor(int x) {
    return rounded(StrictMath.floor(value(x)));
  }

  public static int ceil(int x) {
    return rounded(StrictMath.ceil(value(x)));
  }

  public static int trunc(int x) {
    return value(x) < 0 ? ceil(x) : floor(x);
  }

  public static boolean isEq(int left, int right) {
    return value(left) == value(right);
  }

  public static boolean isNe(int left, int right) {
    return value(left) != value(right);
  }

  public static boolean isLt(int left, int right) {
    return value(left) < value(right);
  }

  public static boolean isLe(int left, int right) {
    return value(left) <= value(right);
  }

  public static boolean isGt(int left, int right) {
    return value(left) > value(right);
  }

  public static boolean isGe(int left, int right) {
    return value(left) >= value(right);
  }

  public static boolean isNaN(int x) {
    return Float.isNaN(value(x));
  }

  public static int fromU32(int word) {
    return bits((float) Integer.toUnsignedLong(word));
  }

  /** Rounds once: going through a double would round twice. */
  public static int fromNat(Nat number) {
    return bits(number.toBigInteger().floatValue());
  }

  /** Drops the fraction. Gives 0 for negatives, NaN, and 2^32 and above. */
  public static int toU32(int x) {
    return value(x) >= 0 && value(x) < 0x1p32f ? (int) (long) value(x) : 0;
  }

  private static float value(int bits) {
    return Float.intBitsToFloat(bits);
  }

  /** Turns every NaN into {@link #NAN}. */
  private static int bits(float value) {
    return Float.floatToIntBits(value);
  }

  private static int rounded(double value) {
    return bits((float) value);
  }
}
