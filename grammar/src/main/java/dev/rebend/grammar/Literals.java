package dev.rebend.grammar;

import dev.rebend.source.SourceError;
import dev.rebend.source.Span;
import java.util.Arrays;
import java.util.HexFormat;
import org.antlr.v4.runtime.Token;

/** L3 to L5: the values of number, character and string tokens. */
final class Literals {
  private static final String ESCAPE_LETTERS = "ntr0\\'\"";
  private static final String ESCAPED = "\n\t\r\0\\'\"";

  private Literals() {}

  static Expr read(Token token, Span span) {
    return switch (token.getType()) {
      case BendLexer.U32 -> new Expr.U32Literal(span, (int) number(span, span.end()));
      case BendLexer.NAT -> new Expr.NatLiteral(span, number(span, span.end() - 1));
      case BendLexer.F32 -> new Expr.F32Literal(span, floatBits(span));
      case BendLexer.CHAR -> new Expr.CharLiteral(span, codes(span)[0]);
      default -> new Expr.StringLiteral(span, codes(span));
    };
  }

  static Expr successor(Token prefix, Expr rest, Span span) {
    long count = number(span, prefix.getStopIndex() - 1);
    if (rest instanceof Expr.NatLiteral literal && count + literal.value() <= Expr.NatLiteral.LARGEST) {
      return new Expr.NatLiteral(span, count + literal.value());
    }
    return count == 0 ? rest : new Expr.Successor(span, count, rest);
  }

  private static long number(Span span, int end) {
    String text = span.file().text();
    long value = 0;
    for (int at = span.start(); at < end; at++) {
      value = 10 * value + (text.charAt(at) - '0');
      if (value > Expr.NatLiteral.LARGEST) {
        throw new SourceError("bad-literal", span, "a number literal is at most 4294967295");
      }
    }
    return value;
  }

  private static int floatBits(Span span) {
    float value = Float.parseFloat(span.text());
    if (Float.isInfinite(value)) {
      throw new SourceError("bad-literal", span, "this literal is too large for F32");
    }
    return Float.floatToRawIntBits(value);
  }

  /** The characters between the quotes. Escapes are never joined, so two surrogates stay two characters. */
  private static int[] codes(Span span) {
    String text = span.file().text();
    int[] codes = new int[span.end() - span.start()];
    int count = 0;
    int at = span.start() + 1;
    while (at < span.end() - 1) {
      if (text.charAt(at) != '\\') {
        codes[count] = text.codePointAt(at);
        at += Character.charCount(codes[count]);
      } else if (text.startsWith("u{", at + 1) || text.startsWith("U{", at + 1)) {
        int close = at + 3;
        while (HexFormat.isHexDigit(text.charAt(close))) {
          close++;
        }
        if (text.charAt(close) != '}' || close == at + 3 || close > at + 11) {
          throw badEscape(span, at);
        }
        codes[count] = HexFormat.fromHexDigits(text, at + 3, close);
        at = close + 1;
      } else {
        int escape = ESCAPE_LETTERS.indexOf(text.charAt(at + 1));
        if (escape < 0) {
          throw badEscape(span, at);
        }
        codes[count] = ESCAPED.charAt(escape);
        at += 2;
      }
      count++;
    }
    return Arrays.copyOf(codes, count);
  }

  private static SourceError badEscape(Span literal, int at) {
    return new SourceError("bad-literal", new Span(literal.file(), at, at + 1), "this is not an escape",
        "the escapes are \\n \\t \\r \\0 \\\\ \\' \\\" and \\u{…} with one to eight hex digits");
  }
}
