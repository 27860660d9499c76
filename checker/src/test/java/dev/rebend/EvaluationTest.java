package dev.rebend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rebend.report.Diagnostic;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EvaluationTest {
  @AutoClose
  private final Project project = new Project();

  @Test
  void floatsComputeOnlyOutsideTheCheckersNormalForm() {
    project.write("main.bend", "import Base\ndef main() -> F32: (0.1 + 0.2 : F32)\n");

    assertThat(project.valueOf("main", false)).isEqualTo("0.3");
    assertThat(project.valueOf("main", true)).isEqualTo("F32.add(0.1, 0.2)");
  }

  @Test
  void valuesAreSpelledByAliasAndNormalFormsByPath() {
    project.write("lib/coin.bend", "type Coin is Data:\n  Heads{}\n");
    project.write("main.bend", "import ./lib/coin.bend as C\n");

    assertThat(project.valueOf("C.Heads{}", false)).isEqualTo("C.Heads{}");
    assertThat(project.valueOf("C.Heads{}", true)).isEqualTo("lib/coin.Heads{}");
  }

  @Test
  void anOpenOrUnsafeProgramCanBeEvaluated() {
    project.write("main.bend", "import Base\nlaw unproven: Empty\ndef main?() -> Nat: 1n\n");

    assertThat(project.valueOf("main", false)).isEqualTo("1n");
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      def wrong() -> Nat: True{}  | 1n                  | type-mismatch | 1
      ''                          | main                | unknown-name  | 1
      ''                          | Some{absent}        | unknown-name  | 1
      ''                          | Absent{}            | unknown-name  | 1
      ''                          | Nat.double(True{})  | type-mismatch | 1
      ''                          | Nat.double(1n       | syntax        | 1
      ''                          | ''                  | syntax        | 1
      def spin?() -> Nat: spin()  | spin()              | limit         | 3
      def ones?() -> List<Nat>: 1n <> ones() | ones()   | limit         | 3
      def grow?() -> Nat: 1n+grow() | grow()            | limit         | 3
      """)
  void givesAnErrorInsteadOfAValue(String declaration, String term, String code, int exitCode) {
    project.write("main.bend", "import Base\n" + declaration);
    project.options().maxSteps(50_000);

    assertFails(term, code, exitCode);
  }

  @Test
  void aMissingFileIsUnreadable() {
    assertFails("main", "unreadable-entry", 2);
  }

  private void assertFails(String term, String code, int exitCode) {
    Evaluation evaluation = new Rebend(project.options()).evaluate(project.path("main.bend"), term, false);

    assertThat(evaluation.value()).isNull();
    assertThat(evaluation.errors()).extracting(Diagnostic::code).containsExactly(code);
    assertThat(evaluation.exitCode()).isEqualTo(exitCode);
  }
}
