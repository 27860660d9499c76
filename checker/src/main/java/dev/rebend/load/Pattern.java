package dev.rebend.load;

import dev.rebend.kernel.Constructor;
import dev.rebend.source.Span;
import java.util.List;

/** B5: a pattern, with its sugar and literals spelled out as constructors. */
sealed interface Pattern {
  Span span();

  record Binder(Span span, String name, boolean marked) implements Pattern {}

  record Construct(Span span, Constructor constructor, List<Pattern> fields) implements Pattern {}
}
