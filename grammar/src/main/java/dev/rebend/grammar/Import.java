package dev.rebend.grammar;

import dev.rebend.source.Span;

/** {@code import path as alias}; the alias is null for {@code import Base}. */
public record Import(Span span, String path, String alias) {
  public boolean isBase() {
    return alias == null;
  }
}
