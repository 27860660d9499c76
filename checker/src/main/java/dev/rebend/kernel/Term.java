package dev.rebend.kernel;

import dev.rebend.source.Span;

/** The core language (section 6). Variables are de Bruijn indices; names are kept only for messages. */
public sealed interface Term {
  Term[] NONE = {};

  Span span();

  record Variable(Span span, int index) implements Term {}

  record Reference(Span span, Global global) implements Term {}

  record Kind(Span span, Term quantity) implements Term {}

  record QuantType(Span span) implements Term {}

  record QuantityLiteral(Span span, Quantity quantity) implements Term {}

  record Minimum(Span span, Term left, Term right) implements Term {}

  record FunctionType(Span span, Quantity quantity, String name, Term domain, Term codomain) implements Term {}

  /** The span is the binder's. */
  record Lambda(Span span, String name, boolean marked, Term body) implements Term {}

  /** Made by {@link Substitution#apply}, so the head is neither an application nor a lambda (T12). */
  record Application(Span span, Term head, Term[] arguments) implements Term {}

  /** The span is the binder's. The innermost {@code siblings} variables are the earlier names of one multiple let. */
  record Let(Span span, Quantity quantity, String name, int siblings, Term value, Term body) implements Term {}

  record Instance(Span span, Global datatype, Term[] arguments) implements Term {}

  record Construct(Span span, Constructor constructor, Term[] fields) implements Term {}

  /** A closed constructor tree, kept compact (L6). */
  record Literal(Span span, Value value) implements Term {}

  /** {@code \{C: hit; miss}}. */
  record Match(Span span, Constructor constructor, Term hit, Term miss) implements Term {}

  /** {@code \{}}. */
  record EmptyMatch(Span span) implements Term {}

  record Equation(Span span, Term left, Term right, Term type) implements Term {}

  record Reflexivity(Span span) implements Term {}

  /** The motive is under two binders: {@code _}, and then {@code name}. */
  record Rewrite(Span span, String name, Term evidence, Term motive, Term body) implements Term {}

  record Annotation(Span span, Term term, Term type) implements Term {}

  record Hole(Span span, String name) implements Term {
    public boolean isTodo() {
      return name.equals("TODO");
    }
  }
}
