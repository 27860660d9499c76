package dev.rebend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rebend.report.Entry;
import dev.rebend.report.Verdict;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A carriage return alone looks like a line end and is none, so it must never hide a law in a comment. */
class LineEndingTest {
  @ParameterizedTest
  @ValueSource(strings = {
      "# a false law\rimport Base\rlaw no:\r  Empty\r",
      "import Base\n# a false law\rlaw no: Empty\n",
      "type Unit is Data:\r  Unit{}\r"})
  void aLoneCarriageReturnIsNamedAsTheCause(String text) throws IOException {
    try (Project project = new Project()) {
      Entry entry = project.check(text);

      assertThat(entry.verdict()).isEqualTo(Verdict.REJECTED);
      assertThat(entry.diagnostics().getFirst().code()).isEqualTo("line-ending");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {
      "# a comment\r\ntype Unit is Data:\r\r\n  Unit{} # last\r",
      "# a comment\ntype Unit is Data:\r  Unit{}\n"})
  void oneThatHidesNothingIsABlank(String text) throws IOException {
    try (Project project = new Project()) {
      Entry entry = project.check(text);

      assertThat(entry.verdict()).isEqualTo(Verdict.VERIFIED);
      assertThat(Project.statuses(entry)).containsExactly("Unit verified");
    }
  }
}
