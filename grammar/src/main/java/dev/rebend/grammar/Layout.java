package dev.rebend.grammar;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.Token;

/** Settles what depends on spacing, columns and precedence, by telling the parser where a construct ends. */
final class Layout extends TokenWindow {
  private final String text;
  /** By offset, what ends the type after each colon that the last look-ahead passed, so none is passed twice. */
  private Map<Integer, Integer> typeEnds = Map.of();

  Layout(Tokenizer lexer, String text, int start) {
    super(lexer, start);
    this.text = text;
  }

  static int column(Token token) {
    return token.getCharPositionInLine() + 1;
  }

  /** B2: the margin of a body that starts at the next token. */
  int ownMargin() {
    return column(peek()) - 1;
  }

  void endIf(boolean ends) {
    if (ends) {
      insert(BendLexer.END);
    }
  }

  /** Ends a term that is read at {@code level}, unless the next token continues it. */
  void afterOperand(int level) {
    CommonToken next = peek();
    if (next.getType() == BendLexer.QUANTITY && Operator.PAIR.level() >= level) {
      split(BendLexer.AMP, BendLexer.U32);
    }
    int type = next.getType();
    endIf(type == BendLexer.COMMA || type == BendLexer.RPAREN || type == BendLexer.RBRACE
        || !continuesTerm(next, level));
  }

  /** T1 to T4, T7. */
  private boolean continuesTerm(CommonToken next, int level) {
    Operator operator = Operator.of(next);
    if (operator == null) {
      return switch (next.getType()) {
        case BendLexer.LPAREN, BendLexer.LBRACKET -> !startsLine(next);
        case BendLexer.BANG -> true;
        case BendLexer.FAT_ARROW -> level == 0;
        default -> false;
      };
    }
    boolean binds = operator.level() >= level;
    char after = next.getStopIndex() + 1 < text.length() ? text.charAt(next.getStopIndex() + 1) : ' ';
    return switch (next.getType()) {
      case BendLexer.LESS -> binds || isGlued(next);
      case BendLexer.GREATER, BendLexer.GREATER_EQUAL, BendLexer.SHIFT_RIGHT -> binds && !isGlued(next);
      case BendLexer.PLUS, BendLexer.MINUS -> binds && after != '>' && !startsName(after);
      case BendLexer.PERCENT -> binds && isBlank(after);
      default -> binds;
    };
  }

  /** {@code a[i] <- v} is a write only if the arrow does not start a line. */
  void afterIndex() {
    endIf(peek().getType() != BendLexer.LARROW || startsLine(peek()));
  }

  /** T7: after {@code <} and one operand, only {@code >} or a comma makes type arguments. */
  void afterAngleOperand() {
    if (text.startsWith(">", peek().getStartIndex())) {
      splitAngle();
    } else {
      endIf(peek().getType() != BendLexer.COMMA);
    }
  }

  /** Where an angle bracket is due, takes it off the front of a longer operator. */
  void splitAngle() {
    switch (peek().getType()) {
      case BendLexer.SHIFT_RIGHT -> split(BendLexer.GREATER, BendLexer.GREATER);
      case BendLexer.GREATER_EQUAL -> split(BendLexer.GREATER, BendLexer.EQUALS);
      case BendLexer.LARROW -> split(BendLexer.LESS, BendLexer.MINUS);
      case BendLexer.CONS -> split(BendLexer.LESS, BendLexer.GREATER);
      default -> { }
    }
  }

  /** B3, B4: decides whether a body's term is its last one, the target of a let, or a write. */
  void afterStatement(Expr term, Token first) {
    Token next = peek();
    int type = next.getType();
    if (term instanceof Expr.Index index && index.written() != null && index.array().bareName() != null
        && first.getType() == BendLexer.NAME && (type == BendLexer.SEMI || standsIn(next, column(first)))) {
      insert(BendLexer.STEP);
      return;
    }
    boolean startsLet = switch (type) {
      case BendLexer.EQUALS -> true;
      case BendLexer.COLON -> endOfType() == BendLexer.EQUALS;
      case BendLexer.NAME, BendLexer.PLUS -> !startsLine(next);
      default -> false;
    };
    endIf(!startsLet);
  }

  /** T11: decides whether a term of a {@code do} block is its last one. */
  void afterStep(Expr term, int column) {
    int type = peek().getType();
    if (type == BendLexer.COLON && term.bareName() != null && (isVariable(term) || endOfType() != Token.EOF)) {
      return;
    }
    if (type != BendLexer.SEMI && standsIn(peek(), column)) {
      insert(BendLexer.STEP);
    } else {
      endIf(type != BendLexer.SEMI && type != BendLexer.LARROW);
    }
  }

  /** Whether a name is a variable's whatever is in scope: {@code f()} and {@code a.b} may be top-level names. */
  private static boolean isVariable(Expr name) {
    return !(name instanceof Expr.Call) && name.bareName().text().indexOf('.') < 0;
  }

  /**
   * Tells {@code x : T = v} and {@code x : T <- m} from {@code (x : T)}: gives the {@code =} or {@code <-} after the
   * next colon's type, or else EOF.
   */
  private int endOfType() {
    if (!typeEnds.containsKey(peek().getStartIndex())) {
      findTypeEnds();
    }
    return typeEnds.get(peek().getStartIndex());
  }

  private void findTypeEnds() {
    typeEnds = new HashMap<>();
    List<Token> open = new ArrayList<>(List.of(peek()));
    for (int distance = 1; !open.isEmpty(); distance++) {
      Token token = peek(distance);
      int type = token.getType() == BendLexer.GREATER_EQUAL && isGlued(token) ? BendLexer.EQUALS : token.getType();
      switch (type) {
        case BendLexer.COLON, BendLexer.LPAREN, BendLexer.LBRACKET, BendLexer.LBRACE, BendLexer.FIELDS,
            BendLexer.MATCHER -> open.add(token);
        case BendLexer.EQUALS, BendLexer.LARROW -> endTypes(open, type);
        case BendLexer.RPAREN, BendLexer.RBRACKET, BendLexer.RBRACE -> closeBracket(open);
        case BendLexer.DEF, BendLexer.TYPE, BendLexer.LAW, Token.EOF -> {
          while (!open.isEmpty()) {
            closeBracket(open);
          }
        }
        default -> { }
      }
    }
  }

  private void closeBracket(List<Token> open) {
    endTypes(open, Token.EOF);
    if (!open.isEmpty()) {
      open.removeLast();
    }
  }

  /** Settles the colons that stand inside the innermost open bracket. */
  private void endTypes(List<Token> open, int end) {
    while (!open.isEmpty() && open.getLast().getType() == BendLexer.COLON) {
      typeEnds.put(open.removeLast().getStartIndex(), end);
    }
  }

  /** B2: ends a match unless a case stands right of the margin, and gives that case's column. */
  int firstCase(int margin) {
    nextCase(margin + 1);
    return column(peek());
  }

  void nextCase(int leftmost) {
    endIf(peek().getType() != BendLexer.CASE || column(peek()) < leftmost);
  }

  boolean startsLine(Token token) {
    int before = token.getStartIndex() - 1;
    while (before >= 0 && text.charAt(before) != '\n' && isBlank(text.charAt(before))) {
      before--;
    }
    return before < 0 || text.charAt(before) == '\n';
  }

  boolean isGlued(Token token) {
    return token.getStartIndex() > 0 && !isBlank(text.charAt(token.getStartIndex() - 1));
  }

  private static boolean standsIn(Token token, int column) {
    return token.getType() != Token.EOF && column(token) == column;
  }

  private static boolean isBlank(char c) {
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
  }

  static boolean startsName(char c) {
    return c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
  }
}
