package dev.rebend.print;

import dev.rebend.numeric.F32;
import dev.rebend.numeric.F32Text;
import dev.rebend.numeric.Nat;
import java.math.BigInteger;

/** Section 13: numbers and characters as text. */
public final class LiteralText {
  private static final int SIGN = 0x8000_0000;
  private static final int INFINITY = 0x7F80_0000;

  private LiteralText() {}

  static void appendCharacter(StringBuilder text, int code, char quote) {
    int escape = code >= 0 && code < 0x80 ? "\n\t\r\0\\".indexOf(code) : -1;
    if (escape >= 0 || code == quote) {
      text.append('\\').append(escape >= 0 ? "ntr0\\".charAt(escape) : quote);
    } else if (code < ' ' || code == 0x7F || !Character.isValidCodePoint(code) || (code & ~0x7FF) == 0xD800) {
      text.append("\\u{").append(Integer.toHexString(code)).append('}');
    } else {
      text.appendCodePoint(code);
    }
  }

  /** A term that gives this float when it is run. There are no negative literals, and none that is not finite. */
  public static String floatTerm(int bits) {
    if (F32.isNaN(bits)) {
      return bits == F32.NAN ? "F32.div(0.0, 0.0)"
          : "{\\{U32: w => F32{w}} : U32 -> F32}(" + Integer.toUnsignedString(bits) + ")";
    }
    return bits < 0 ? "F32.neg(" + floatTerm(bits ^ SIGN) + ")"
        : bits == INFINITY ? "F32.div(1.0, 0.0)" : F32Text.literal(bits);
  }

  /** A term that gives this number, which may be too large for a literal. */
  static String naturalTerm(Nat number) {
    if (number.bitLength() <= Integer.SIZE) {
      return number + "n";
    }
    int half = number.bitLength() / 2;
    BigInteger high = number.toBigInteger().shiftRight(half);
    Nat low = Nat.of(number.toBigInteger().subtract(high.shiftLeft(half)));
    return "Nat.add(Nat.mul(" + naturalTerm(Nat.of(high)) + ", Nat.pow(2n, " + half + "n)), " + naturalTerm(low) + ")";
  }
}
