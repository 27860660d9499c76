package dev.rebend.grammar;

import dev.rebend.source.SourceError;
import dev.rebend.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Pattern;
import org.antlr.v4.runtime.DefaultErrorStrategy;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.IntervalSet;

/** Stops at a declaration's first syntax error, and words it. */
final class SyntaxErrors extends DefaultErrorStrategy {
  /** Lines that only Bend 1 has: its keywords, a type without a kind, and equations at the top level. */
  private static final String BEND_1_LINE =
      "(?md)^(object \\w+|data \\w+|from \\S+ import |type \\w+(\\(.*\\))?\\s*(:|=)"
      + "|\\(\\S.*\\) *=|main *=|def [\\w/]+\\([^:\\n]*\\)( *-> *[uif]24)?:\\s*return\\b"
      + "|[ \\t]+(fold|bend|switch|with|if|when) .*:[ \\t\\r]*$|[^#\"\\n]*(:|->) *[uif]24\\b)";
  private static final int QUOTED_LENGTH = 40;

  private final Layout layout;
  private final TreeBuilder tree;
  /** Null until the first error, as finding it out reads the whole file. */
  private final AtomicReference<Boolean> isBend1;

  SyntaxErrors(Layout layout, TreeBuilder tree, AtomicReference<Boolean> isBend1) {
    this.isBend1 = isBend1;
    this.layout = layout;
    this.tree = tree;
  }

  @Override
  public void sync(Parser parser) {}

  @Override
  public Token recoverInline(Parser parser) {
    throw unexpected(parser);
  }

  @Override
  public void reportError(Parser parser, RecognitionException failure) {
    throw unexpected(parser);
  }

  private SourceError unexpected(Parser parser) {
    Token found = layout.peek();
    Span span = tree.span(found, found);
    String message = switch (found.getType()) {
      case BendLexer.BAD_NAME -> "a dot in a name must be followed by a letter or `_`";
      case BendLexer.BAD_NUMBER -> quote(span.text()) + " is not a number: write `7`, `7n` or `1.5e-3`";
      case BendLexer.STRAY -> stray(span);
      default -> "expected " + describe(parser.getExpectedTokens()) + ", found " + describe(found, span);
    };
    if (isBend1.get() == null) {
      isBend1.set(Pattern.compile(BEND_1_LINE).matcher(span.file().text()).find());
    }
    if (isBend1.get()) {
      return new SourceError("bend-1", span, message + "; this looks like a Bend 1 program",
          "rebend checks Bend 2, which is a different language");
    }
    return new SourceError("syntax", span, message, hint(parser, found));
  }

  private static String hint(Parser parser, Token found) {
    int rule = parser.getContext().getRuleIndex();
    if (rule == BendParser.RULE_binding && found.getType() != BendLexer.EQUALS) {
      return "a name after a term on its line starts a multiple let; is a comma or a line break missing?";
    }
    return switch (found.getType()) {
      case BendLexer.IMPORT -> "imports come before every declaration";
      case BendLexer.FOREIGN -> "only the body of a foreign def imports a path in quotes";
      case BendLexer.MATCH -> "a match is a body, not a term: move it into a def of its own";
      case BendLexer.CASE -> "a case must stand right of the case that its match is in";
      case BendLexer.RBRACKET -> "a `[` after a term or a pattern is read as an index: put a comma between them";
      case BendLexer.MINUS -> "there are no negative literals, and a `-` glued to a name starts an erased let";
      case BendLexer.TILDE ->
          "`~` marks the leading parameters of a def or law, and the leading arguments of its calls";
      default -> null;
    };
  }

  private static String stray(Span span) {
    int code = span.file().text().codePointAt(span.start());
    return switch (code) {
      case '"' -> "this string is never closed";
      case '\'' -> "a character literal holds exactly one character";
      default -> code > ' ' && code < 0x7F ? "unexpected `" + (char) code + "`"
          : String.format(Locale.ROOT, "unexpected character U+%04X", code)
              + (Character.getName(code) == null ? "" : " (" + Character.getName(code).toLowerCase(Locale.ROOT) + ")");
    };
  }

  private static String describe(Token token, Span span) {
    return switch (token.getType()) {
      case Token.EOF -> "the end of the file";
      case BendLexer.LINE_END -> "the end of the line";
      case BendLexer.STRING -> "a string";
      default -> quote(span.text());
    };
  }

  private static String describe(IntervalSet expected) {
    if (expected.contains(BendLexer.STRING) && expected.contains(BendLexer.NAME)) {
      return "a term";
    }
    List<String> words = new ArrayList<>();
    for (int type : expected.toList()) {
      String literal = type == Token.EOF ? null : BendLexer.VOCABULARY.getLiteralName(type);
      String word = switch (type) {
        case Token.EOF -> "the end of the text";
        case BendLexer.NAME -> "a name";
        case BendLexer.WORD -> "`Base` or `PATH.bend as Alias`";
        case BendLexer.LINE_END -> "the end of the line";
        case BendLexer.END -> "a term";
        default -> literal == null ? null : "`" + literal.substring(1, literal.length() - 1) + "`";
      };
      if (word != null) {
        words.add(word);
      }
    }
    return String.join(" or ", words);
  }

  private static String quote(String text) {
    return "`" + (text.length() > QUOTED_LENGTH ? text.substring(0, QUOTED_LENGTH) + "…" : text) + "`";
  }
}
