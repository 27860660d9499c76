package dev.rebend.grammar;

import org.antlr.v4.runtime.Token;

/** T1: the infix operators, loosest first. */
public enum Operator {
  FUNCTION(BendLexer.ARROW, 0, null),
  PAIR(BendLexer.AMP, 1, null),
  EITHER(BendLexer.BAR, 1, null),
  OR(BendLexer.OR, 2, null),
  AND(BendLexer.AND, 3, null),
  LESS(BendLexer.LESS, 4, "is_lt"),
  LESS_EQUAL(BendLexer.LESS_EQUAL, 4, "is_le"),
  GREATER(BendLexer.GREATER, 4, "is_gt"),
  GREATER_EQUAL(BendLexer.GREATER_EQUAL, 4, "is_ge"),
  CONS(BendLexer.CONS, 5, null),
  APPEND(BendLexer.APPEND, 5, null),
  MINIMUM(BendLexer.MINIMUM, 5, null),
  BIT_OR(BendLexer.BIT_OR, 6, "or"),
  BIT_XOR(BendLexer.BIT_XOR, 7, "xor"),
  BIT_AND(BendLexer.BIT_AND, 8, "and"),
  SHIFT_LEFT(BendLexer.SHIFT_LEFT, 9, "shln"),
  SHIFT_RIGHT(BendLexer.SHIFT_RIGHT, 9, "shrn"),
  ADD(BendLexer.PLUS, 10, "add"),
  SUBTRACT(BendLexer.MINUS, 10, "sub"),
  MULTIPLY(BendLexer.STAR, 11, "mul"),
  DIVIDE(BendLexer.SLASH, 11, "div"),
  REMAINDER(BendLexer.PERCENT, 11, "mod");

  private static final Operator[] BY_TOKEN = new Operator[BendLexer.VOCABULARY.getMaxTokenType() + 1];

  static {
    for (Operator operator : values()) {
      BY_TOKEN[operator.token] = operator;
    }
  }

  private final int token;
  private final int level;
  private final String method;

  Operator(int token, int level, String method) {
    this.token = token;
    this.level = level;
    this.method = method;
  }

  /** The operator that a token spells, or null. */
  static Operator of(Token token) {
    return token.getType() == Token.EOF ? null : BY_TOKEN[token.getType()];
  }

  /** The def of the surrounding type that this stands for (T5), or null if the operator has a fixed meaning. */
  public String method() {
    return method;
  }

  int level() {
    return level;
  }

  /** The level at which the right operand is read: levels 0, 1 and 5 group to the right. */
  int rightLevel() {
    return level <= 1 || level == 5 ? level : level + 1;
  }
}
