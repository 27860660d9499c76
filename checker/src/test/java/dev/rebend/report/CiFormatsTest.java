package dev.rebend.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.rebend.Options;
import dev.rebend.Rebend;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** SARIF, JUnit XML and GitHub annotations. */
class CiFormatsTest {
  private static final String UNSAFE = "import Base\n\n@unsafe\ndef spin(n: Nat) -> Nat:\n  spin(n)\n";

  @TempDir
  Path folder;

  @Test
  void sarifHasRulesRegionsAndRelatedPlaces() throws IOException {
    JsonNode run = Reports.sarifRun(Reports.stored());
    assertThat(run.get("columnKind").asText()).isEqualTo("unicodeCodePoints");
    assertThat(run.get("results").findValuesAsText("level")).containsExactly("error", "warning", "error");
    for (JsonNode result : run.get("results")) {
      JsonNode rule = run.at("/tool/driver/rules/" + result.get("ruleIndex"));
      assertThat(rule.get("id")).isEqualTo(result.get("ruleId"));
      assertThat(rule.at("/shortDescription/text").asText()).isNotEmpty();
    }
    assertThat(run.at("/results/0/locations/0/physicalLocation").toString()).isEqualTo("""
        {"artifactLocation":{"uri":"PROOF.bend","uriBaseId":"%SRCROOT%"},\
        "region":{"startLine":4,"startColumn":12,"endColumn":18}}""");
    assertThat(run.at("/results/0/relatedLocations/0/physicalLocation/region/startLine").asInt()).isEqualTo(5);
    assertThat(run.at("/results/2/message/text").asText()).contains("Tensor{{[2n, 2n], [0.0, 1.0, 0.0, 2.0]}}");
    assertThat(run.at("/artifacts/1/hashes/sha-256").asText()).endsWith("03");
  }

  @Test
  void junitHasACaseForEachTheoremAndFailure() throws Exception {
    Document xml = Reports.junit(Reports.stored());
    assertThat(xml.select("testcase").stream().map(each -> each.attr("name") + " " + each.child(0).tagName()))
        .containsExactly("Laws.add_zero system-out", "Laws.double_even skipped", "Laws.vacuous skipped",
            "double failure", "lemma system-out", "sub_matches failure");
    assertThat(xml.select("[tests=6][failures=2][errors=0][skipped=2][time=1.250]")).hasSize(2);
    assertThat(xml.select("failure[type=used-twice]").text()).contains("def double(n: Nat)", "hint:");
  }

  @Test
  void junitFailsATheoremThatRestsOnAnOpenLaw() throws Exception {
    Report report = Reports.of(Verdict.OPEN, List.of(), List.of(Reports.law("b", Status.OPEN, "a", null, null)));
    assertThat(Reports.junit(report).select("[name=b] > failure").attr("message")).isEqualTo("open through a");
  }

  @Test
  void githubHasALineForEachFinding() throws IOException {
    assertThat(Format.GITHUB.write(Reports.stored()).lines()).hasSize(4).endsWith("rebend replay: rejected")
        .startsWith("::error file=PROOF.bend,line=4,endLine=4,col=12,endColumn=18,title=rebend%3A used-twice::"
            + "`n` is affine, but is used more than once (in double)%0Aits type: Nat%0Acontext:%0A  n: Nat"
            + "%0Ahint: write `+n` where it is bound%0Anote: PROOF.bend:5:11: used by `n`");
  }

  @Test
  void aFaultThatTwoEntriesShareIsAnnotatedOnce() throws IOException {
    Entry entry = Reports.stored().entries().getFirst();
    assertThat(Reports.sarifRun(Reports.of(entry, entry)).get("results")).hasSize(3);
    assertThat(Format.GITHUB.write(Reports.of(entry, entry)).lines()).hasSize(4);
  }

  @ParameterizedTest
  @ValueSource(strings = {
    UNSAFE,
    "import Base\n\nlaw open:\n  {0n == 0n : Nat}\n",
    "import Base\n\ndef later() -> Nat:\n  ?TODO\n",
    "import Base\n\ndef wrong() -> Nat:\n  True{}\n",
    "import ./missing.bend as Missing\n",
    "def (",
  })
  void aFailingProgramFailsInEveryFormat(String source) throws Exception {
    Report report = Reports.check(folder.resolve("main.bend"), source);
    assertFails(report, true);
    assertThat(Reports.sarifRun(report).findValuesAsText("ruleId")).doesNotContain("verdict");
  }

  @Test
  void anUnreadableEntryIsAnErrorOfTheRun() throws Exception {
    Report report = new Rebend().check(folder.resolve("missing.bend"));
    assertFails(report, true);
    assertThat(Reports.junit(report).select("error").attr("type")).isEqualTo("unreadable-entry");
    assertThat(Reports.sarifRun(report).at("/invocations/0/executionSuccessful").toString()).isEqualTo("false");
  }

  @Test
  void aVerdictThatNoDiagnosticExplainsStillFails() throws Exception {
    assertFails(Reports.of(Verdict.UNDECIDED, List.of(), List.of()), true);
  }

  @Test
  void allowedUnsafeCodeOnlyWarns() throws Exception {
    Report report = Reports.check(folder.resolve("main.bend"), UNSAFE, new Options().allowUnsafe(true));
    assertFails(report, false);
    assertThat(Format.GITHUB.write(report)).startsWith("::warning ");
    assertThat(Reports.junit(report).select("testcase")).hasSize(1);
    assertThat(Format.TEXT.write(report)).contains("main.bend: unsafe (allowed)\n");
  }

  private static void assertFails(Report report, boolean fails) throws Exception {
    assertThat(report.passed()).isEqualTo(!fails);
    assertThat(Reports.sarifRun(report).findValuesAsText("level").contains("error")).as("SARIF").isEqualTo(fails);
    assertThat(!Reports.junit(report).select("failure, error").isEmpty()).as("JUnit").isEqualTo(fails);
    assertThat(Format.GITHUB.write(report).startsWith("::error ")).as("GitHub").isEqualTo(fails);
  }
}
