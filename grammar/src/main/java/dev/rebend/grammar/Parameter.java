package dev.rebend.grammar;

/** A parameter or a field. The type of a bare name is null. */
public record Parameter(Mark mark, Expr.Name name, Expr type) {
  /** What stands before the name: nothing, {@code -}, {@code +} or {@code ~}. */
  public enum Mark { NONE, ERASED, REUSABLE, TEMPLATE }
}
