package dev.rebend.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;

class HtmlFormatTest {
  @Test
  void loadsNothingAndLinksOnlyToItself() throws IOException {
    Entry entry = Reports.stored().entries().getFirst();
    Document page = Reports.page(Reports.of(entry, entry));
    assertThat(page.select("meta[http-equiv=Content-Security-Policy]").attr("content"))
        .startsWith("default-src 'none'; ").doesNotContain("unsafe");
    assertThat(page.select("[src], [style], link")).isEmpty();
    List<String> ids = page.select("[id]").eachAttr("id");
    assertThat(ids).doesNotHaveDuplicates();
    assertThat(page.select("[href]").eachAttr("href")).isNotEmpty()
        .isSubsetOf(ids.stream().map(id -> "#" + id).toList());
  }

  @Test
  void holdsTheWholeReportWithoutItsScript() throws IOException {
    Document page = Reports.page(Reports.stored());
    assertThat(page.select("header.bad h1").text()).isEqualTo("rejected");
    assertThat(page.select(".file > h3").eachText()).containsExactly("LAWS.bend", "PROOF.bend", "REFERENCE.bend");
    assertThat(page.select(".attention .title").eachText())
        .containsExactly("Laws.double_even", "Laws.vacuous", "double", "sub_matches");
    assertThat(page.select(".diagnostic pre mark").text()).isEqualTo("n: Nat");
    assertThat(page.select("section:has(h2:contains(Assumptions))").text()).contains("primitive F32.add 1 theorem");
    Element law = page.getElementById("e0d1");
    assertThat(law.attr("data-uses")).isEqualTo("e0d5");
    assertThat(law.select(".steps > li > .step .move").eachText()).containsExactly("case", "case");
    assertThat(law.select(".steps ol .move").eachText()).containsExactly("reflexivity", "lemma");
    assertThat(law.select(".runs").eachText()).containsExactly("not run", "100 runs");
  }

  @Test
  void marksTheCellsThatDiffer() throws IOException {
    Document page = Reports.page(Reports.stored());
    assertThat(page.select(".tensors td")).hasSize(8);
    assertThat(page.select(".tensors .differs").eachText()).containsExactly("-1", "-2", "1", "2");
    assertThat(page.select(".tensors .first").eachText()).containsExactly("-1", "1");
  }

  @Test
  void showsThePartOfALargeTensorThatDiffers() {
    List<String> values = Collections.nCopies(3 * 50 * 40, "0");
    List<String> changed = new ArrayList<>(values);
    changed.set((2 * 50 + 7) * 40 + 30, "9");
    List<Long> dims = List.of(3L, 50L, 40L);
    Document page = refuted(new Replay.Cells(dims, values), new Replay.Cells(dims, changed), List.of(2L, 7L, 30L));
    assertThat(page.select(".tensors td")).hasSize(2 * 24 * 12);
    assertThat(page.select(".tensors .differs").eachText()).containsExactly("0", "9");
    assertThat(page.select("tr:has(.first) th").eachText()).containsOnly("2,7");
  }

  @Test
  void marksTheDimsIfTheyDiffer() {
    Document page =
        refuted(new Replay.Cells(List.of(), List.of("1")), new Replay.Cells(List.of(2L, 0L), List.of()), null);
    assertThat(page.select(".tensors mark").eachText()).containsExactly("[]", "[2, 0]");
    assertThat(page.select(".tensors").text()).endsWith("no cells");
  }

  @Test
  void keepsEveryStepOfAVeryDeepProof() {
    List<Proof.Step> steps =
        IntStream.range(0, 5000).mapToObj(depth -> new Proof.Step(depth, "sym", null, "a.bend", 1, null)).toList();
    Definition law = Reports.law("deep", Status.VERIFIED, null, null, new Proof(List.of(), List.of(), "P", steps));
    assertThat(Reports.page(Reports.of(Verdict.VERIFIED, List.of(), List.of(law))).select(".step")).hasSize(5000);
  }

  private static Document refuted(Replay.Cells left, Replay.Cells right, List<Long> coordinate) {
    Replay.Failure failure = new Replay.Failure("conclusion", "l", "a.bend", 1, 1, null, null, null, null,
        new Replay.TensorMismatch(left, right, coordinate, null, null), false);
    Diagnostic refuted = new Diagnostic(Severity.ERROR, "refuted", "m", "l", "a.bend", 1, 1, 2, null, List.of(),
        List.of(), List.of(), null);
    return Reports.page(Reports.of(Verdict.REFUTED, List.of(refuted),
        List.of(Reports.law("l", Status.VERIFIED, null, Reports.replay(Outcome.REFUTED, failure), null))));
  }
}
