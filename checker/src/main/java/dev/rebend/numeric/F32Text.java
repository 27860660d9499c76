package dev.rebend.numeric;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Binary32 bit patterns to and from decimal text. */
public final class F32Text {
  /** Numbers from 1e-6 to just below 1e21 are written without an exponent. */
  private static final int MIN_PLAIN_EXPONENT = -6;
  private static final int MAX_PLAIN_EXPONENT = 20;

  private static final MathContext ONE_DIGIT = new MathContext(1, RoundingMode.HALF_EVEN);

  /** Narrower than Java's own syntax, which also takes hexadecimal, a type suffix and trailing space. */
  private static final Pattern NUMBER = Pattern.compile(
      "\\s*+(?<sign>[+-]?)(?:(?<decimal>(?:\\d++\\.?\\d*+|\\.\\d++)(?:e[+-]?\\d++)?)|(?<nan>nan)|inf|infinity)",
      Pattern.CASE_INSENSITIVE);

  private F32Text() {}

  /** Base's {@code F32.show}: {@code 1}, {@code 0.1}, {@code -0}, {@code 1e-7}, {@code 1e+21}, {@code inf}. */
  public static String show(int bits) {
    return format(bits, "");
  }

  /** The form in a printed term, whose digits always have a point: {@code 1.0}, {@code -0.0}, {@code 1.0e+30}. */
  public static String literal(int bits) {
    return format(bits, ".0");
  }

  /**
   * Base's {@code F32.read}: leading space, a sign, and then a decimal, {@code inf}, {@code infinity} or {@code nan} in
   * any case. A decimal is rounded once, to infinity if it is too large.
   */
  public static OptionalInt read(String text) {
    Matcher number = NUMBER.matcher(text);
    if (!number.matches()) {
      return OptionalInt.empty();
    }
    if (number.group("nan") != null) {
      return OptionalInt.of(F32.NAN);
    }
    String decimal = number.group("decimal");
    float magnitude = decimal == null ? Float.POSITIVE_INFINITY : Float.parseFloat(decimal);
    return OptionalInt.of(Float.floatToIntBits(number.group("sign").equals("-") ? -magnitude : magnitude));
  }

  private static String format(int bits, String emptyFraction) {
    if (F32.isNaN(bits)) {
      return "nan";
    }
    String sign = bits < 0 ? "-" : "";
    float magnitude = Math.abs(Float.intBitsToFloat(bits));
    if (Float.isInfinite(magnitude)) {
      return sign + "inf";
    }
    BigDecimal decimal = shortestDecimal(magnitude).stripTrailingZeros();
    int exponent = decimal.precision() - decimal.scale() - 1;
    if (exponent >= MIN_PLAIN_EXPONENT && exponent <= MAX_PLAIN_EXPONENT) {
      return sign + plain(decimal, emptyFraction);
    }
    return sign + plain(decimal.scaleByPowerOfTen(-exponent), emptyFraction) + (exponent < 0 ? "e" : "e+") + exponent;
  }

  /** {@link Float#toString} is the shortest but for one case: it takes two digits if they come closer than one. */
  private static BigDecimal shortestDecimal(float magnitude) {
    BigDecimal oneDigit = new BigDecimal(magnitude).round(ONE_DIGIT);
    return oneDigit.floatValue() == magnitude ? oneDigit : new BigDecimal(Float.toString(magnitude));
  }

  private static String plain(BigDecimal decimal, String emptyFraction) {
    return decimal.scale() > 0 ? decimal.toPlainString() : decimal.toPlainString() + emptyFraction;
  }
}
