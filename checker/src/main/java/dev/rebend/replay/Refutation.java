package dev.rebend.replay;

import dev.rebend.kernel.Global;
import dev.rebend.source.Span;

/**
 * A step that broke on an instance.
 *
 * @param step what the step is, for people
 * @param definition the declaration that it is written in
 * @param byReference the reference law that a call disagreed with, or null
 */
record Refutation(String step, Global definition, Span span, Judge.Falsehood falsehood, Global byReference) {}
