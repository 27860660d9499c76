package dev.rebend.grammar;

import java.util.Arrays;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.RuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenSource;
import org.antlr.v4.runtime.TokenStream;
import org.antlr.v4.runtime.misc.Interval;

/**
 * The tokens of the declaration being parsed. One made-up token can be put before the next real one. The objects are
 * used again for the next declaration, so none may be kept.
 */
class TokenWindow implements TokenStream {
  private final Tokenizer lexer;
  private CommonToken[] tokens = new CommonToken[256];
  private int count;
  private int next;
  /** The type that the parser sees next: the made-up token's, if there is one. */
  private int nextType;
  private boolean hasMadeUp;
  private int endOfConsumed;
  /** What was cut off the next token, and takes its place once that is consumed. */
  private CommonToken remainder;

  TokenWindow(Tokenizer lexer, int start) {
    this.lexer = lexer;
    restartAt(start);
  }

  /** The next real token. */
  final CommonToken peek() {
    return tokens[next];
  }

  /** The real token that is {@code distance} after the next one. */
  final CommonToken peek(int distance) {
    while (next + distance >= count) {
      readOne();
    }
    return tokens[next + distance];
  }

  private void readOne() {
    if (count == tokens.length) {
      tokens = Arrays.copyOf(tokens, 2 * count);
    }
    if (tokens[count] == null) {
      tokens[count] = lexer.newToken();
    }
    CommonToken token = tokens[count];
    lexer.read(token);
    if (token.getType() == BendLexer.LBRACE && count > 0) {
      CommonToken before = tokens[count - 1];
      if (before.getType() == BendLexer.NAME && before.getStopIndex() + 1 == token.getStartIndex()) {
        token.setType(BendLexer.FIELDS);
      }
    }
    count++;
  }

  final int endOfConsumed() {
    return endOfConsumed;
  }

  final void insert(int madeUpType) {
    nextType = madeUpType;
    hasMadeUp = true;
  }

  /** Cuts the next token after its first character, into two of the given types. */
  final void split(int firstType, int secondType) {
    CommonToken first = peek();
    remainder = new CommonToken(first);
    remainder.setType(secondType);
    remainder.setStartIndex(first.getStartIndex() + 1);
    remainder.setCharPositionInLine(first.getCharPositionInLine() + 1);
    first.setType(firstType);
    first.setStopIndex(first.getStartIndex());
    nextType = firstType;
  }

  /** Lets go of the tokens that have been consumed. The next token then has the index 0. */
  final void forgetConsumed() {
    for (int i = next; i < count; i++) {
      CommonToken spare = tokens[i - next];
      tokens[i - next] = tokens[i];
      tokens[i] = spare;
    }
    count -= next;
    next = 0;
  }

  /** Continues at the start of a line elsewhere in the text. */
  final void restartAt(int offset) {
    lexer.restartAt(offset);
    count = 0;
    seek(0);
  }

  /** A made-up token has no object, so this gives real ones only. */
  @Override
  public final Token LT(int k) {
    return k > 0 ? peek(k - 1) : next + k < 0 ? null : tokens[next + k];
  }

  @Override
  public final int LA(int k) {
    return k == 1 ? nextType : peek(k - 1).getType();
  }

  @Override
  public final void consume() {
    if (!hasMadeUp) {
      endOfConsumed = peek().getStopIndex() + 1;
      if (remainder != null) {
        tokens[next] = remainder;
        remainder = null;
      } else if (++next == count) {
        readOne();
      }
    }
    hasMadeUp = false;
    nextType = peek().getType();
  }

  @Override
  public final void seek(int index) {
    hasMadeUp = false;
    remainder = null;
    next = index;
    nextType = peek(0).getType();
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
