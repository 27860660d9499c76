package dev.rebend;

import dev.rebend.report.Diagnostic;
import java.util.List;

/**
 * The result of evaluating a term.
 *
 * @param value as Bend source; null if there is none, and the errors then say why
 * @param exitCode as for a check
 */
public record Evaluation(String value, List<Diagnostic> errors, int exitCode) {}
