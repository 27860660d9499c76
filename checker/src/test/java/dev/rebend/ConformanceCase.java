package dev.rebend;

import dev.rebend.report.Entry;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * One row of {@code conformance/expected.tsv}. To add a case, add its file and a row. A {@code lib/} folder beside the
 * file is its package store.
 *
 * @param verdict {@code not-verified} allows rejected and undecided
 * @param error {@code file:line} of the first error, or empty
 * @param main the normal form of {@code main}, or empty
 */
record ConformanceCase(String name, String verdict, String error, String main) {
  static final Path FOLDER = Path.of("src/test/resources/conformance");

  /** Far below the default, so that a case that runs away ends quickly. */
  private static final long STEPS = 5_000_000;
  private static final long RUNAWAY_STEPS = 200_000;

  static List<ConformanceCase> all() {
    try (Stream<String> rows = Files.lines(FOLDER.resolve("expected.tsv"))) {
      return rows.skip(1).map(row -> row.split("\t", -1))
          .map(cells -> new ConformanceCase(cells[0], cells[1], cells[2], cells[3])).toList();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  String group() {
    return name.substring(0, name.startsWith("rules/") ? "rules/x".length() : name.indexOf('/'));
  }

  Path file() {
    return FOLDER.resolve(name);
  }

  String text() {
    try {
      return Files.readString(file());
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  /** Whether its text may be checked from another folder. */
  boolean isOneFile() {
    return name.split("/", -1).length == 2 && !name.startsWith("entries/");
  }

  boolean runsAway() {
    return verdict.equals("not-verified");
  }

  List<String> allowedVerdicts() {
    return runsAway() ? List.of("rejected", "undecided") : List.of(verdict);
  }

  Options options() {
    Path store = file().resolveSibling("lib");
    boolean isStore = Files.isDirectory(store) && Stream.of(store.toFile().list())
        .anyMatch(child -> child.startsWith("0x") || child.equals("names"));
    return new Options().jobs(1).maxSteps(runsAway() ? RUNAWAY_STEPS : STEPS)
        .lib(isStore ? store : FOLDER.resolve("no-store"));
  }

  Entry check(Options options) {
    return new Rebend(options).check(file()).entries().getFirst();
  }

  @Override
  public String toString() {
    return name;
  }
}
