package dev.rebend;

import dev.rebend.report.Diagnostic;
import dev.rebend.report.Shown;
import java.util.List;

/**
 * The result of looking a declaration up.
 *
 * @param shown null if there is nothing to show, and the errors then say why
 * @param exitCode 0 if it was found, whatever its status; 2 if it was not; 3 past a limit
 */
public record Lookup(Shown shown, List<Diagnostic> errors, int exitCode) {}
