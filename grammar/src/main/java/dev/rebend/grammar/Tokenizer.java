package dev.rebend.grammar;

import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.ATNSimulator;
import org.antlr.v4.runtime.dfa.DFAState;

/**
 * The generated lexer, without its dozen calls for each token. It follows the automaton that ANTLR has built so far
 * straight over the text, and leaves to ANTLR each token that needs a new edge, a step back or another mode.
 */
final class Tokenizer extends BendLexer {
  private final char[] text;
  private int offset;
  private int lineStart;

  Tokenizer(char[] text) {
    super(new Characters(text));
    this.text = text;
  }

  /** Continues at the start of a line. */
  void restartAt(int start) {
    reset();
    offset = start;
    lineStart = start;
  }

  CommonToken newToken() {
    return new CommonToken(_tokenFactorySourcePair, Token.INVALID_TYPE, Token.DEFAULT_CHANNEL, 0, 0);
  }

  /** Overwrites a token with the next one. */
  void read(CommonToken token) {
    DFAState initial = _mode == DEFAULT_MODE ? _decisionToDFA[DEFAULT_MODE].s0 : null;
    DFAState state = initial;
    int lastLineStart = lineStart;
    int end = offset;
    while (state != null && end < text.length) {
      char c = text[end];
      DFAState[] edges = state.edges;
      DFAState target = edges != null && c < edges.length ? edges[c] : null;
      if (target != ATNSimulator.ERROR) {
        end++;
        lastLineStart = c == '\n' ? end : lastLineStart;
        state = target;
      } else if (state.isAcceptState && state.prediction == BLANK) {
        offset = end;
        lineStart = lastLineStart;
        state = initial;
      } else if (state.isAcceptState && state.lexerActionExecutor == null) {
        fill(token, state.prediction, offset, end, offset - lineStart);
        offset = end;
        lineStart = lastLineStart;
        return;
      } else {
        break;
      }
    }
    readThroughAntlr(token);
  }

  private void readThroughAntlr(CommonToken token) {
    _input.seek(offset);
    setCharPositionInLine(offset - lineStart);
    Token read = nextToken();
    fill(token, read.getType(), read.getStartIndex(), read.getStopIndex() + 1, read.getCharPositionInLine());
    offset = _input.index();
    lineStart = offset - getCharPositionInLine();
  }

  private static void fill(CommonToken token, int type, int start, int end, int positionInLine) {
    token.setType(type);
    token.setStartIndex(start);
    token.setStopIndex(end - 1);
    token.setCharPositionInLine(positionInLine);
  }
}
