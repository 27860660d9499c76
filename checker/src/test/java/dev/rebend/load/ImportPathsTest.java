package dev.rebend.load;

import static dev.rebend.Project.places;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rebend.Project;
import dev.rebend.report.Entry;
import dev.rebend.report.Verdict;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** M2: imports that leave the entry's folder, which the fuzz target skips. */
class ImportPathsTest {
  @AutoClose
  private final Project project = new Project();

  @Test
  void aFileAboveTheEntryIsOneFileUnderEachOfItsPaths() {
    Entry entry = check("import " + project.path("lib.bend") + " as A\nimport ../lib.bend as B\n"
        + "import ./../lib.bend as C\ndef f(x: A.T) -> B.T: {x : C.T}\n");

    assertThat(entry.verdict()).isEqualTo(Verdict.VERIFIED);
    assertThat(entry.sources()).hasSize(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"../app/../lib.bend", "..//lib.bend", ".././lib.bend", "..", "../", "../lib", "../l\0b.bend"})
  void anyOtherWayUpIsRefused(String path) {
    assertThat(places(check("import " + path + " as A\n"))).containsExactly("bad-import 1:1");
  }

  @Test
  void aMissingFileAboveTheEntryIsUnreadable() {
    assertThat(places(check("import ../gone.bend as A\nimport " + project.path("gone.bend") + " as B\n")))
        .containsExactly("unreadable-import 1:1", "unreadable-import 2:1");
  }

  private Entry check(String text) {
    project.write("lib.bend", "type T is Data:\n");
    return project.check(project.write("app/main.bend", text));
  }
}
