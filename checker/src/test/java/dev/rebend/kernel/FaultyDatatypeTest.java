package dev.rebend.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rebend.Project;
import dev.rebend.report.Diagnostic;
import dev.rebend.report.Entry;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Explaining a proof checks its body even if its type is wrong, and prints the goals that this gives. */
class FaultyDatatypeTest {
  @AutoClose
  private final Project project = new Project();

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      Same{-equal: {a == a : Nat}}        | parameter-count
      Same{-equal: {a == a : Nat}} Same{} | duplicate-name
      """)
  void aProofOfAnInstanceWithoutItsParametersCanBeExplained(String constructors, String code) {
    project.options().explain(true);

    Entry entry = project.check("""
        import Base
        type Same<-a: Nat> is Data: %s
        def lemma() -> {0n == 0n : Nat}: {==}
        law proof: Same
        def proof(): Same{lemma()}
        """.formatted(constructors));

    assertThat(entry.diagnostics()).extracting(Diagnostic::code).containsExactly(code);
    assertThat(entry.definitions().getLast().proof().uses()).contains("lemma");
  }
}
