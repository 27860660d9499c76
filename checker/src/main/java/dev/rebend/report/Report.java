package dev.rebend.report;

import java.util.List;

/**
 * The result of one run.
 *
 * @param command {@code check} or {@code replay}
 * @param verdict the worst of the entries'
 * @param exitCode the worst of the entries': 2, then 1, then 3, then 0
 * @param seed replay's seed; null for a check
 * @param entries in the order of the arguments
 */
public record Report(int schemaVersion, Tool tool, String command, Verdict verdict, int exitCode, Long seed,
    List<Entry> entries) {
  public static final int SCHEMA_VERSION = 1;

  /** The program that wrote the report. */
  public record Tool(String name, String version) {}

  /** Whether a gate lets this through. */
  public boolean passed() {
    return exitCode == 0;
  }
}
