package dev.rebend;

import static dev.rebend.Project.places;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rebend.report.Diagnostic;
import dev.rebend.report.Entry;
import dev.rebend.report.Verdict;
import java.nio.charset.Charset;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files as editors save them. */
class EncodingTest {
  private static final String PROGRAM = """
      import Base
      def flip(b: Bool) -> Bool:
        match b:
          case True{}: False{}
          case False{}: %s
      """;

  @AutoClose
  private final Project project = new Project();

  static Stream<String> savedForms() {
    return Stream.of(PROGRAM, "\uFEFF" + PROGRAM, PROGRAM.replace("\n", "\r\n"), PROGRAM.stripTrailing(),
        PROGRAM.replace(' ', '\t'), PROGRAM.replace(":\n", ": # Доказательство 証明 برهان 🎉\n"));
  }

  @ParameterizedTest
  @MethodSource("savedForms")
  void theWayAFileIsSavedChangesNeitherVerdictNorPlace(String form) {
    assertThat(project.check(form.formatted("True{}")).verdict()).isEqualTo(Verdict.VERIFIED);

    Entry wrong = project.check(form.formatted("0n"));

    assertThat(places(wrong)).containsExactly("type-mismatch 5:19");
    assertThat(wrong.diagnostics().getFirst().excerpt().text()).isEqualToIgnoringWhitespace("case False{}: 0n")
        .endsWith("0n");
  }

  @Test
  void aByteOrderMarkTakesNoColumn() {
    assertThat(places(project.check("\uFEFFdef f() -> Absent: f\n"))).containsExactly("unknown-name 1:12");
  }

  @Test
  void stringsAndColumnsCountCodePoints() {
    project.write("main.bend", "import Base\ndef text() -> String: \"añ語🎉\"\n");

    assertThat(project.valueOf("(text(), String.length(text()))", true)).isEqualTo("(\"añ語🎉\", 4n)");
    assertThat(project.check("import Base\ndef f() -> String: \"🎉🎉\" ++ '🎉'\n").diagnostics()).singleElement()
        .extracting(Diagnostic::column, Diagnostic::endColumn).containsExactly(28, 31);
  }

  @Test
  void warnsOfAStringWhoseValueDependsOnTheLineEnds() {
    Entry entry = project.check("import Base\r\ndef text() -> String: \"a\r\nb\"\r\n");

    assertThat(entry.verdict()).isEqualTo(Verdict.VERIFIED);
    assertThat(places(entry)).containsExactly("carriage-return 2:23");
    assertThat(project.valueOf("text", true)).isEqualTo("\"a\\r\\nb\"");
  }

  @Test
  void aNameInAnotherScriptIsASyntaxErrorThatNamesTheCharacter() {
    Entry entry = project.check("import Base\ndef λ() -> Nat: 0n\n");

    assertThat(places(entry)).containsExactly("syntax 2:5");
    assertThat(entry.diagnostics().getFirst().message()).contains("U+03BB (greek small letter lamda)");
  }

  @ParameterizedTest
  @ValueSource(strings = {"ISO-8859-1", "UTF-16", "x-UTF-16LE-BOM"})
  void anEntryThatIsNotUtf8IsUnreadable(String charset) {
    Entry entry = project.check(project.write("main.bend", "import Base # café\n".getBytes(Charset.forName(charset))));

    assertThat(entry).extracting(Entry::verdict, Entry::exitCode).containsExactly(Verdict.REJECTED, 2);
    assertThat(places(entry)).containsExactly("unreadable-entry");
    assertThat(entry.diagnostics().getFirst().message()).contains("main.bend", "not UTF-8");
  }

  /** Its bytes are valid UTF-8, with a zero beside each letter. */
  @ParameterizedTest
  @ValueSource(strings = {"UTF-16LE", "UTF-16BE"})
  void utf16WithoutAMarkIsOneSyntaxError(String charset) {
    byte[] bytes = PROGRAM.formatted("True{}").getBytes(Charset.forName(charset));

    Entry entry = project.check(project.write("main.bend", bytes));

    assertThat(entry.verdict()).isEqualTo(Verdict.REJECTED);
    assertThat(entry.diagnostics()).extracting(Diagnostic::code).containsExactly("syntax");
  }

  @Test
  void anImportThatIsNotUtf8IsAnErrorAtItsLine() {
    project.write("lib.bend", "# café\n".getBytes(ISO_8859_1));

    Entry entry = project.check("import Base\nimport ./lib.bend as Lib\n");

    assertThat(entry.exitCode()).isEqualTo(1);
    assertThat(places(entry)).containsExactly("unreadable-import 2:1");
    assertThat(entry.diagnostics().getFirst().message()).contains("lib.bend", "not UTF-8");
  }
}
