package dev.rebend.kernel;

import dev.rebend.source.Span;

/** Ends the check of a declaration. */
public final class TypeError extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient Problem problem;
  private final transient Span span;
  private final transient Context context;
  private transient Span instantiatedAt;

  TypeError(Problem problem, Span span, Context context) {
    super(null, null, false, false);
    this.problem = problem;
    this.span = span;
    this.context = context;
  }

  TypeError inInstanceAt(Span call) {
    instantiatedAt = call;
    return this;
  }

  public Problem problem() {
    return problem;
  }

  public Span span() {
    return span;
  }

  public Context context() {
    return context;
  }

  /** The declaration's call of a template in whose instance this arose, or null. */
  public Span instantiatedAt() {
    return instantiatedAt;
  }
}
