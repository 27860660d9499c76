package dev.rebend;

import dev.rebend.report.Diagnostic;
import java.nio.file.Path;
import java.util.List;

/**
 * The result of locking laws.
 *
 * @param exitCode 0 if all was written; 1 if a program cannot be locked; 2 if a file cannot be read or written
 */
public record Locking(List<Written> written, List<Diagnostic> errors, int exitCode) {
  /** A lock file, with how much it records. */
  public record Written(Path file, int laws, int definitions) {}
}
