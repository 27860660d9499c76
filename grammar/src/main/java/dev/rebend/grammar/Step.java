package dev.rebend.grammar;

import dev.rebend.source.Span;

/** A statement of a {@code do} block, with the statements after it (T11). */
public sealed interface Step {
  /** {@code binder : type <- action}. A null binder is {@code _}, and a null type is {@code Unit}. */
  record Bind(Expr binder, Expr type, Expr action, Step rest) implements Step {}

  record Let(Expr binder, Expr value, Step rest) implements Step {}

  record Return(Span span, Expr value) implements Step {}

  record Last(Expr action) implements Step {}
}
