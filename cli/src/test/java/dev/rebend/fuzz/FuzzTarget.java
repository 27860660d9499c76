package dev.rebend.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rebend.Options;
import dev.rebend.Rebend;
import dev.rebend.report.Diagnostic;
import dev.rebend.report.Entry;
import dev.rebend.report.Format;
import dev.rebend.report.Report;
import dev.rebend.report.Severity;
import dev.rebend.report.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Any bytes give a verdict or a clear error within the limits. An input is {@code main.bend}, in which each line
 * {@code #file NAME.bend} starts another file. Jazzer finds the entry point by its name, so this needs none of Jazzer.
 */
public final class FuzzTarget {
  static final List<Format> FORMATS = List.of(Format.values());
  static final String FILE_MARK = "\n#file ";
  private static final String ENTRY = "main.bend";
  private static final Pattern NEXT_FILE = Pattern.compile(FILE_MARK + "((?:\\w{1,40}/){0,3}\\w{1,40}\\.bend)\n");
  /** Errs on the safe side: {@code ..}, or a slash that starts a word, anywhere after {@code import} on its line. */
  private static final Pattern IMPORT_FROM_OUTSIDE = Pattern.compile("import(?:/|[^\n]*(?:\\.\\.|[^\\w.-]/))");
  private static final int FORMAT_ODDS = 23;
  private static final long MAX_STEPS = 100_000;
  private static final int MAX_DEPTH = 500;

  private FuzzTarget() {}

  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    if (staysInItsFolder(input)) {
      // Some formats take far longer than checking, so only some inputs pick one.
      int pick = Math.floorMod(Arrays.hashCode(input), FORMAT_ODDS);
      check(input, pick < FORMATS.size() ? FORMATS.get(pick) : Format.TEXT);
    }
  }

  static boolean staysInItsFolder(byte[] input) {
    return !IMPORT_FROM_OUTSIDE.matcher(new String(input, ISO_8859_1)).find();
  }

  /** Checks the files of an input in a folder of their own, and throws if the report is not in order. */
  static Entry check(byte[] input, Format format) throws IOException {
    Path folder = Files.createTempDirectory("rebend-fuzz").toRealPath();
    try {
      Map<String, String> texts = write(input, folder);
      Options options = new Options().jobs(1).maxSteps(MAX_STEPS).maxDepth(MAX_DEPTH).explain(format == Format.HTML)
          .lib(Files.createDirectory(folder.resolve("empty-store")));
      Report report = new Rebend(options).check(folder.resolve(ENTRY));
      requireInOrder(report.entries().getFirst(), texts);
      assertThat(UTF_8.newEncoder().canEncode(format.write(report))).as("%s is text", format).isTrue();
      return report.entries().getFirst();
    } finally {
      try (Stream<Path> below = Files.walk(folder)) {
        for (Path path : below.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(path);
        }
      }
    }
  }

  /** Gives the text of each file by its path. Latin-1 keeps every byte as it is while the input is cut up. */
  private static Map<String, String> write(byte[] input, Path folder) throws IOException {
    Map<String, String> texts = new LinkedHashMap<>();
    String all = new String(input, ISO_8859_1);
    Matcher mark = NEXT_FILE.matcher(all);
    Path file = folder.resolve(ENTRY);
    for (int start = 0; file != null;) {
      boolean more = mark.find();
      byte[] bytes = all.substring(start, more ? mark.start() : all.length()).getBytes(ISO_8859_1);
      Files.createDirectories(file.getParent());
      texts.put(Files.write(file, bytes).toString(), new String(bytes, UTF_8));
      file = more ? folder.resolve(mark.group(1)) : null;
      start = more ? mark.end() : start;
    }
    return texts;
  }

  private static void requireInOrder(Entry entry, Map<String, String> texts) {
    for (Diagnostic diagnostic : entry.diagnostics()) {
      assertThat(diagnostic.code()).as("the code of %s", diagnostic).isNotEqualTo("internal-error");
      assertThat(diagnostic.message()).isNotBlank().doesNotStartWith("ran out of memory");
      // Only a file that is not UTF-8 has no place to blame. Overflowing the stack while loading has none either.
      if (!diagnostic.code().equals("unreadable-entry")) {
        requireInside(diagnostic, texts);
      }
    }
    assertThat(entry.diagnostics().stream().anyMatch(each -> each.severity() == Severity.ERROR))
        .as("whether %s has an error", entry)
        .isEqualTo(entry.verdict() == Verdict.REJECTED
            || entry.diagnostics().stream().anyMatch(each -> each.code().equals("limit")));
  }

  private static void requireInside(Diagnostic diagnostic, Map<String, String> texts) {
    assertThat(diagnostic.line()).as("the line of %s", diagnostic).isNotNull();
    requireInside(diagnostic.file(), diagnostic.line(), diagnostic.column(), texts);
    for (Diagnostic.Note note : diagnostic.notes()) {
      requireInside(note.file(), note.line(), note.column(), texts);
    }
  }

  /** Places in the embedded files, whose names are not absolute, are not looked up. */
  private static void requireInside(String file, int line, int column, Map<String, String> texts) {
    if (Path.of(file).isAbsolute()) {
      assertThat(texts).containsKey(file);
      String[] lines = texts.get(file).split("\n", -1);
      assertThat(line).as("a line of %s", file).isBetween(1, lines.length);
      assertThat(column).as("a column of line %d", line).isBetween(1, (int) lines[line - 1].codePoints().count() + 1);
    }
  }
}
