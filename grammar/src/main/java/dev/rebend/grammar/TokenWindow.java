package dev.rebend.grammar;

import java.util.Arrays;
import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.Lexer;
import org.antlr.v4.runtime.RuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenSource;
import org.antlr.v4.runtime.TokenStream;
import org.antlr.v4.runtime.misc.Interval;

/** The tokens of the declaration being parsed. One made-up token can be put before the next real one. */
class TokenWindow implements TokenStream {
  private final Lexer lexer;
  private CommonToken[] tokens = new CommonToken[256];
  private int count;
  private int next;
  private int endOfConsumed;
  private CommonToken inserted;
  /** What was cut off the next token, and takes its place once that is consumed. */
  private CommonToken remainder;

  TokenWindow(Lexer lexer) {
    this.lexer = lexer;
  }

  /** The real token that is {@code distance} after the next one. */
  final CommonToken peek(int distance) {
    return next + distance < count ? tokens[next + distance] : readUpTo(next + distance);
  }

  private CommonToken readUpTo(int index) {
    while (index >= count) {
      // The lexer would skip a space too, but as a token of its own, and most tokens stand after one.
      CharStream input = lexer.getInputStream();
      if (input.LA(1) == ' ') {
        lexer.getInterpreter().consume(input);
      }
      append((CommonToken) lexer.nextToken());
    }
    return tokens[index];
  }

  private void append(CommonToken token) {
    if (count == tokens.length) {
      tokens = Arrays.copyOf(tokens, 2 * count);
    }
    if (token.getType() == BendLexer.LBRACE && count > 0) {
      CommonToken before = tokens[count - 1];
      if (before.getType() == BendLexer.NAME && before.getStopIndex() + 1 == token.getStartIndex()) {
        token.setType(BendLexer.FIELDS);
      }
    }
    tokens[count++] = token;
  }

  final int endOfConsumed() {
    return endOfConsumed;
  }

  final void insert(CommonToken madeUp) {
    inserted = madeUp;
  }

  /** Cuts the next token after its first character, into two of the given types. */
  final void split(int firstType, int secondType) {
    CommonToken first = peek(0);
    remainder = new CommonToken(first);
    remainder.setType(secondType);
    remainder.setStartIndex(first.getStartIndex() + 1);
    remainder.setCharPositionInLine(first.getCharPositionInLine() + 1);
    first.setType(firstType);
    first.setStopIndex(first.getStartIndex());
  }

  /** Lets go of the tokens that have been consumed. The next token then has the index 0. */
  final void forgetConsumed() {
    System.arraycopy(tokens, next, tokens, 0, count - next);
    Arrays.fill(tokens, count - next, count, null);
    count -= next;
    next = 0;
  }

  /** Continues at the start of a line elsewhere in the text. */
  final void restartAt(int offset) {
    lexer.reset();
    lexer.getInputStream().seek(offset);
    count = 0;
    next = 0;
  }

  @Override
  public final Token LT(int k) {
    if (k < 0) {
      return next + k < 0 ? null : tokens[next + k];
    }
    return inserted != null ? inserted : peek(k - 1);
  }

  @Override
  public final int LA(int k) {
    return (inserted != null ? inserted : peek(k - 1)).getType();
  }

  @Override
  public final void consume() {
    if (inserted != null) {
      inserted = null;
      return;
    }
    endOfConsumed = tokens[next].getStopIndex() + 1;
    if (remainder == null) {
      next++;
    } else {
      tokens[next] = remainder;
      remainder = null;
    }
  }

  @Override
  public final void seek(int index) {
    inserted = null;
    remainder = null;
    next = index;
  }

  @Override
  public final int index() {
    return next;
  }

  @Override
  public final int size() {
    return count;
  }

  @Override
  public final Token get(int index) {
    return tokens[index];
  }

  @Override
  public final TokenSource getTokenSource() {
    return lexer;
  }

  @Override
  public final String getSourceName() {
    return lexer.getSourceName();
  }

  /** Only prediction marks the stream, and the grammar is LL(1) so that it never predicts. */
  @Override
  public final int mark() {
    throw new IllegalStateException("the grammar needs more than one token of look-ahead");
  }

  @Override
  public final void release(int marker) {}

  @Override
  public final String getText() {
    return getText(Interval.of(0, count - 1));
  }

  @Override
  public final String getText(Interval interval) {
    return getText(tokens[interval.a], tokens[interval.b]);
  }

  @Override
  public final String getText(RuleContext context) {
    return context.getText();
  }

  @Override
  public final String getText(Token first, Token last) {
    return lexer.getInputStream().getText(Interval.of(first.getStartIndex(), last.getStopIndex()));
  }
}
