package dev.rebend.load;

import dev.rebend.kernel.Budget;
import dev.rebend.source.SourceError;
import dev.rebend.source.Span;

/**
 * How much a program may ask for. Past a limit it is undecided.
 *
 * @param maxSteps the work on one declaration
 * @param maxDepth the nesting of terms, and of the values that are compared
 * @param maxFileBytes the size of one file
 */
public record Limits(long maxSteps, int maxDepth, long maxFileBytes) {
  public static final Limits DEFAULT = new Limits(200_000_000, 200_000, 256L << 20);

  public Budget newBudget() {
    return new Budget(maxSteps, maxDepth);
  }

  public SourceError exceeded(Budget.Resource resource, Span span) {
    String hint = "this may compute for ever; if it does not, raise ";
    return switch (resource) {
      case DEPTH -> SourceError.tooDeep(span, maxDepth);
      case STEPS ->
          new SourceError(SourceError.LIMIT, span, "gave up after " + maxSteps + " steps", hint + "--max-steps");
      case MEMORY -> new SourceError(SourceError.LIMIT, span, "ran out of memory", hint + "--max-memory");
    };
  }
}
