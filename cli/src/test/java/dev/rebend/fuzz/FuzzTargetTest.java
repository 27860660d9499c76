package dev.rebend.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rebend.report.Diagnostic;
import dev.rebend.report.Entry;
import dev.rebend.report.Format;
import dev.rebend.report.Verdict;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the fuzz target without the fuzzer. It throws where a report is not in order. */
class FuzzTargetTest {
  @Test
  void theSeedsAreInOrderAndReachEveryVerdictOfACheck() throws IOException {
    List<Verdict> verdicts = new ArrayList<>();
    for (byte[] seed : Seeds.all().values()) {
      Format format = FuzzTarget.FORMATS.get(verdicts.size() % FuzzTarget.FORMATS.size());
      verdicts.add(FuzzTarget.check(seed, format).verdict());
    }

    assertThat(verdicts).contains(Verdict.VERIFIED, Verdict.REJECTED, Verdict.OPEN, Verdict.UNSAFE, Verdict.UNDECIDED);
  }

  @Test
  void oneInputMayHoldSeveralFiles() throws IOException {
    Entry entry = check("import lib/a.bend as A\ndef f() -> Type: A.g\n#file lib/a.bend\ndef g() -> Type: Type\n");

    assertThat(entry.verdict()).isEqualTo(Verdict.VERIFIED);
    assertThat(entry.sources()).hasSize(2);
  }

  @Test
  void bytesReachTheCheckerAsTheyAre() throws IOException {
    Entry entry = FuzzTarget.check("# café\n".getBytes(ISO_8859_1), Format.TEXT);

    assertThat(entry.diagnostics()).extracting(Diagnostic::code).containsExactly("unreadable-entry");
  }

  @Test
  void theStoreIsEmpty() throws IOException {
    assertThat(check("import p@1.0.0.0/a.bend as A\n").diagnostics()).extracting(Diagnostic::code)
        .containsExactly("missing-package");
  }

  @ParameterizedTest
  @ValueSource(strings = {"import /a.bend as A", "import/a.bend as A", "import\u00A0/a.bend as A",
      "import ../a.bend as A", "import ./../a.bend as A", "\n#file a.bend\nimport \r ../b.bend as B"})
  void anInputThatImportsFromOutsideIsSkipped(String text) {
    assertThat(FuzzTarget.staysInItsFolder(text.getBytes(UTF_8))).isFalse();
  }

  private static Entry check(String text) throws IOException {
    assertThat(FuzzTarget.staysInItsFolder(text.getBytes(UTF_8))).isTrue();
    return FuzzTarget.check(text.getBytes(UTF_8), Format.TEXT);
  }
}
