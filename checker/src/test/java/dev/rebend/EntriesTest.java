package dev.rebend;

import static dev.rebend.Project.places;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.rebend.report.Entry;
import dev.rebend.report.Report;
import dev.rebend.report.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which files the paths of a run stand for, and how their results add up. */
class EntriesTest {
  private static final String FINE = "type Unit is Data:\n  Unit{}\n";

  @AutoClose
  private final Project project = new Project();

  @Test
  void aFolderIsItsProofsAtAnyDepthInOrder() {
    writeFine("p/z/PROOF.bend", "p/PROOF.bend", "p/a/b/PROOF.bend", "p/helper.bend", "p/core_PROOF.bend");

    assertThat(entriesOf("p")).containsExactly("p/PROOF.bend", "p/a/b/PROOF.bend", "p/z/PROOF.bend");
  }

  @Test
  void aFolderWithoutProofsIsAllItsVisibleBendFilesButTheReference() {
    writeFine("p/b.bend", "p/a.bend", "p/sub.bend/c.bend", "p/REFERENCE.bend", "p/notes.txt", "p/.hidden.bend",
        "p/.git/PROOF.bend");

    assertThat(entriesOf("p")).containsExactly("p/a.bend", "p/b.bend", "p/sub.bend/c.bend");
  }

  @Test
  void aFolderThatIsNamedMayBeHiddenOrALink() throws IOException {
    writeFine(".work/a.bend");
    Files.createSymbolicLink(project.path("link"), project.path(".work"));
    Files.createSymbolicLink(project.path(".work/again"), project.path(".work"));

    assertThat(entriesOf(".work", "link")).containsExactly(".work/a.bend", "link/a.bend");
  }

  @Test
  void entriesKeepTheOrderAndSpellingOfTheArguments() {
    writeFine("p/a.bend", "b.bend");

    assertThat(entriesOf("p/../b.bend", "p", "b.bend", "b.bend"))
        .containsExactly("p/../b.bend", "p/a.bend", "b.bend", "b.bend");
  }

  @Test
  void anEmptyFolderIsNotVerified() {
    project.write("p/notes.txt", "");

    assertUnreadable("p", "has no .bend file");
  }

  @Test
  void aMissingEntryIsNotVerified() {
    assertUnreadable("absent.bend", "absent.bend: there is no such file");
  }

  @Test
  void aBrokenLinkInAFolderIsNotSkipped() throws IOException {
    writeFine("p/a.bend");
    Files.createSymbolicLink(project.path("p/PROOF.bend"), project.path("absent.bend"));

    assertUnreadable("p", "PROOF.bend: there is no such file");
  }

  @Test
  void aRunNeedsAPath() {
    assertThatIllegalArgumentException().isThrownBy(() -> new Rebend().check());
  }

  @ParameterizedTest
  @CsvSource({"fine fine, VERIFIED, 0", "fine large, UNDECIDED, 3", "open large, OPEN, 1", "large open, OPEN, 1",
      "wrong open fine, REJECTED, 1", "absent wrong, REJECTED, 2", "large absent, REJECTED, 2"})
  void theRunIsAsBadAsItsWorstEntry(String names, Verdict verdict, int exitCode) {
    project.write("fine", FINE);
    project.write("large", FINE + "#".repeat(100));
    project.write("open", "law claim: Type\n");
    project.write("wrong", "def f() -> Type: f\n");
    project.options().maxFileSize(100);

    Report report = check(names.split(" ", -1));

    assertThat(report.verdict()).isEqualTo(verdict);
    assertThat(report.exitCode()).isEqualTo(exitCode);
    assertThat(report.passed()).isEqualTo(exitCode == 0);
  }

  private void writeFine(String... names) {
    for (String name : names) {
      project.write(name, FINE);
    }
  }

  private Report check(String... names) {
    return new Rebend(project.options()).check(Stream.of(names).map(project::path).toArray(Path[]::new));
  }

  private List<String> entriesOf(String... names) {
    Report report = check(names);
    assertThat(report.verdict()).isEqualTo(Verdict.VERIFIED);
    return report.entries().stream().map(entry -> entry.file().replace(project.path("") + "/", "")).toList();
  }

  private void assertUnreadable(String name, String message) {
    Entry entry = project.check(project.path(name));

    assertThat(entry).extracting(Entry::verdict, Entry::exitCode).containsExactly(Verdict.REJECTED, 2);
    assertThat(places(entry)).containsExactly("unreadable-entry");
    assertThat(entry.diagnostics().getFirst().message()).contains(message);
  }
}
