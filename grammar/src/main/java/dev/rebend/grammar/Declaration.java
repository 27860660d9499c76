package dev.rebend.grammar;

import dev.rebend.source.SourceError;
import dev.rebend.source.Span;
import java.util.List;

/** A top-level declaration as it is written. */
public sealed interface Declaration {
  Span span();

  Expr.Name name();

  record Datatype(Span span, Expr.Name name, List<Parameter> parameters, Expr kind, List<Variant> variants)
      implements Declaration {}

  record Variant(Expr.Name name, List<Parameter> fields) {}

  /** The result is null in a fill, and the body is null in a foreign def. */
  record Def(Span span, Expr.Name name, boolean unsafe, List<Parameter> parameters, Expr result, Expr body)
      implements Declaration {}

  record Law(Span span, Expr.Name name, List<Clause> clauses, Expr statement) implements Declaration {}

  /** A {@code for} or {@code exs} clause; its {@code where} condition may be null. */
  record Clause(boolean existential, Parameter parameter, Expr condition) {}

  /**
   * Text that did not parse, with the names that it seems to declare, so that their users are not blamed as well. The
   * name is null when there is none.
   */
  record Broken(Span span, Keyword keyword, Expr.Name name, List<Expr.Name> constructors, SourceError error)
      implements Declaration {}

  /** The word that a declaration starts with. */
  enum Keyword { TYPE, DEF, LAW }
}
