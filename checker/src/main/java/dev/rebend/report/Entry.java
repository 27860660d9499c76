package dev.rebend.report;

import java.util.List;

/**
 * The result for one entry file, with all that it imports.
 *
 * @param exitCode 0 verified; 1 rejected, refuted, open or unsafe; 2 unreadable; 3 undecided and nothing worse
 * @param prelude the Base that was trusted; null if none was imported
 * @param sources the files that were read, Base aside
 * @param diagnostics in the order of checking
 * @param definitions all declarations but Base's, in the order of checking
 */
public record Entry(String file, Verdict verdict, int exitCode, Source prelude, List<Source> sources, Timings timings,
    List<Diagnostic> diagnostics, List<Definition> definitions) {
  /** A file, with the SHA-256 of its text as UTF-8; that is null unless hashes were asked for. */
  public record Source(String file, String sha256) {}

  /** Wall time in milliseconds. Replay's is null for a check. */
  public record Timings(long loadMillis, long checkMillis, Long replayMillis) {}
}
