package dev.rebend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rebend.report.Diagnostic;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The whole of what users are told about each kind of fault. A case in {@code messages/} is a file, or a folder with a
 * {@code main.bend}. Its comments that start with {@code #>} list all its diagnostics.
 */
class MessagesTest {
  static final Path FOLDER = Path.of("src/test/resources/messages");
  private static final String MARK = "#> ";

  static List<Path> entries() throws IOException {
    try (Stream<Path> cases = Files.list(FOLDER)) {
      return cases.sorted().map(path -> Files.isDirectory(path) ? path.resolve("main.bend") : path).toList();
    }
  }

  @ParameterizedTest
  @MethodSource("entries")
  void reportsExactlyWhatTheFileLists(Path entry) throws IOException {
    List<String> listed = Files.readAllLines(entry).stream().filter(line -> line.startsWith(MARK))
        .map(line -> line.substring(MARK.length())).toList();

    assertThat(String.join("\n", reported(entry))).isNotEmpty().isEqualTo(String.join("\n", listed));
  }

  static List<String> reported(Path entry) {
    Options options = new Options().jobs(1).maxSteps(1_000_000).lib(FOLDER.resolve("no-store"));
    List<String> lines = new ArrayList<>();
    for (Diagnostic diagnostic : new Rebend(options).check(entry).entries().getFirst().diagnostics()) {
      lines.add("%s %s at %s-%d%s: %s".formatted(diagnostic.severity(), diagnostic.code(),
          place(entry, diagnostic.file(), diagnostic.line(), diagnostic.column()), diagnostic.endColumn(),
          diagnostic.definition() == null ? "" : " in " + diagnostic.definition(), diagnostic.message()));
      diagnostic.details().forEach(detail -> lines.add("  " + detail.label() + ": " + detail.text()));
      diagnostic.context().forEach(variable -> lines.add("  with " + variable.label() + " : " + variable.text()));
      diagnostic.notes().forEach(note ->
          lines.add("  note at " + place(entry, note.file(), note.line(), note.column()) + ": " + note.message()));
      if (diagnostic.hint() != null) {
        lines.add("  hint: " + diagnostic.hint());
      }
    }
    return lines.stream()
        .map(line -> line.replace(FOLDER.toAbsolutePath() + "/", "").replace(entry.getParent() + "/", "")).toList();
  }

  private static String place(Path entry, String file, int line, int column) {
    return (file.equals(entry.toString()) ? "" : file + ":") + line + ":" + column;
  }
}
