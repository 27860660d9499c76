package dev.rebend.grammar;

import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.Lexer;
import org.antlr.v4.runtime.Token;

/** Settles what depends on spacing, columns and precedence, by telling the parser where a construct ends. */
final class Layout extends TokenWindow {
  private static final CommonToken END = new CommonToken(BendLexer.END);
  private static final CommonToken STEP = new CommonToken(BendLexer.STEP);

  private final String text;

  Layout(Lexer lexer, String text) {
    super(lexer);
    this.text = text;
  }

  static int column(Token token) {
    return token.getCharPositionInLine() + 1;
  }

  /** B2: the margin of a body that starts at the next token. */
  int ownMargin() {
    return column(peek(0)) - 1;
  }

  void endIf(boolean ends) {
    if (ends) {
      insert(END);
    }
  }

  /** Ends a term that is read at {@code level}, unless the next token continues it. */
  void afterOperand(int level) {
    CommonToken next = peek(0);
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
    endIf(peek(0).getType() != BendLexer.LARROW || startsLine(peek(0)));
  }

  /** T7: after {@code <} and one operand, only {@code >} or a comma makes type arguments. */
  void afterAngleOperand() {
    if (text.startsWith(">", peek(0).getStartIndex())) {
      splitAngle();
    } else {
      endIf(peek(0).getType() != BendLexer.COMMA);
    }
  }

  /** Where an angle bracket is due, takes it off the front of a longer operator. */
  void splitAngle() {
    switch (peek(0).getType()) {
      case BendLexer.SHIFT_RIGHT -> split(BendLexer.GREATER, BendLexer.GREATER);
      case BendLexer.GREATER_EQUAL -> split(BendLexer.GREATER, BendLexer.EQUALS);
      case BendLexer.LARROW -> split(BendLexer.LESS, BendLexer.MINUS);
      case BendLexer.CONS -> split(BendLexer.LESS, BendLexer.GREATER);
      default -> { }
    }
  }

  /** B3, B4: decides whether a body's term is its last one, the target of a let, or a write. */
  void afterStatement(Expr term, Token first) {
    Token next = peek(0);
    int type = next.getType();
    if (term instanceof Expr.Index index && index.written() != null && index.array() instanceof Expr.Name
        && first.getType() == BendLexer.NAME && (type == BendLexer.SEMI || standsIn(next, column(first)))) {
      insert(STEP);
      return;
    }
    boolean startsLet = switch (type) {
      case BendLexer.EQUALS -> true;
      case BendLexer.COLON -> typeEndsInEquals();
      case BendLexer.NAME, BendLexer.PLUS -> !startsLine(next);
      default -> false;
    };
    endIf(!startsLet);
  }

  /** T11: decides whether a term of a {@code do} block is its last one. */
  void afterStep(Expr term, int column) {
    int type = peek(0).getType();
    if (type != BendLexer.SEMI && standsIn(peek(0), column)) {
      insert(STEP);
    } else {
      endIf(type != BendLexer.SEMI && type != BendLexer.LARROW
          && !(type == BendLexer.COLON && TreeBuilder.isBinder(term)));
    }
  }

  /** Tells {@code x : T = v} from {@code (x : T)}: whether the type after the next colon is followed by {@code =}. */
  private boolean typeEndsInEquals() {
    int depth = 0;
    for (int distance = 1; depth >= 0; distance++) {
      int type = peek(distance).getType();
      if (depth == 0 && (type == BendLexer.EQUALS || (type == BendLexer.GREATER_EQUAL && isGlued(peek(distance))))) {
        return true;
      }
      switch (type) {
        case BendLexer.LPAREN, BendLexer.LBRACKET, BendLexer.LBRACE, BendLexer.FIELDS, BendLexer.MATCHER -> depth++;
        case BendLexer.RPAREN, BendLexer.RBRACKET, BendLexer.RBRACE -> depth--;
        case BendLexer.DEF, BendLexer.TYPE, BendLexer.LAW, Token.EOF -> depth = -1;
        default -> { }
      }
    }
    return false;
  }

  /** B2: ends a match unless a case stands right of the margin, and gives that case's column. */
  int firstCase(int margin) {
    nextCase(margin + 1);
    return column(peek(0));
  }

  void nextCase(int leftmost) {
    endIf(peek(0).getType() != BendLexer.CASE || column(peek(0)) < leftmost);
  }

  /** In {@code \{…}}, a name before a colon labels an arm. */
  void markLabel() {
    if (peek(0).getType() == BendLexer.NAME && peek(1).getType() == BendLexer.COLON) {
      peek(0).setType(BendLexer.LABEL);
    }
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
