package dev.rebend;

import dev.rebend.report.Entry;
import dev.rebend.report.Report;
import dev.rebend.report.Verdict;
import dev.rebend.verify.Workers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Checks, replays and evaluates Bend 2 programs. Nothing that is wrong with the input is thrown: it is in the result.
 *
 * <pre>{@code
 * Report report = new Rebend().replay(Path.of("proofs/PROOF.bend"));
 * assertEquals(Verdict.VERIFIED, report.verdict());
 * }</pre>
 */
public final class Rebend {
  /** The exit codes, from the best to the worst. */
  private static final List<Integer> EXIT_CODES = List.of(0, 3, 1, 2);

  private final Options options;

  public Rebend() {
    this(new Options());
  }

  public Rebend(Options options) {
    this.options = options;
  }

  public static String version() {
    return Objects.requireNonNullElse(Rebend.class.getPackage().getImplementationVersion(), "development");
  }

  /** Type-checks files, or folders of them. Each file is its own program. */
  public Report check(Path... paths) {
    return report(paths, false);
  }

  /** Checks, and then runs each theorem on concrete values. */
  public Report replay(Path... paths) {
    return report(paths, true);
  }

  /** The value of a term in a file's scope: with real floats, or if {@code symbolic} the checker's normal form. */
  public Evaluation evaluate(Path file, String term, boolean symbolic) {
    Workers workers = workers();
    return workers.call(() -> new TermRun(options, symbolic).run(file, term, workers));
  }

  /** Describes a type, def or law: its source, uses, users and assumptions, and its proof goal by goal. */
  public Lookup show(Path file, String name) {
    Workers workers = workers();
    return workers.call(() -> new ShowRun(options).run(file, name, workers));
  }

  /** Writes {@code laws.lock} beside a file or a folder's entries. The implementation's defs may change later. */
  public Locking lock(Path path, Path... implementation) {
    Workers workers = workers();
    return workers.call(() -> new LockRun(options, workers, List.of(implementation)).run(path));
  }

  private Report report(Path[] paths, boolean replays) {
    if (paths.length == 0) {
      throw new IllegalArgumentException("there is nothing to check");
    }
    Workers workers = workers();
    List<Entry> entries = workers.call(() -> entries(paths, replays, workers));
    Verdict verdict = Verdict.VERIFIED;
    int exitCode = 0;
    for (Entry entry : entries) {
      verdict = entry.verdict().compareTo(verdict) < 0 ? entry.verdict() : verdict;
      exitCode = EXIT_CODES.indexOf(entry.exitCode()) > EXIT_CODES.indexOf(exitCode) ? entry.exitCode() : exitCode;
    }
    return new Report(Report.SCHEMA_VERSION, new Report.Tool("rebend", version()), replays ? "replay" : "check",
        verdict, exitCode, replays ? options.seed : null, entries);
  }

  private List<Entry> entries(Path[] paths, boolean replays, Workers workers) {
    List<Entry> entries = new ArrayList<>();
    for (Path path : paths) {
      try {
        List<Path> files = EntryFiles.of(path);
        if (files.isEmpty()) {
          entries.add(EntryRun.unreadable(path, "the folder " + path + " has no .bend file to check"));
        }
        for (Path file : files) {
          entries.add(new EntryRun(file, options, workers).run(replays));
        }
      } catch (IOException failure) {
        entries.add(EntryRun.unreadable(path, "cannot read the folder " + path + ": " + failure));
      }
    }
    return entries;
  }

  private Workers workers() {
    return new Workers(options.jobs, options.maxDepth);
  }
}
