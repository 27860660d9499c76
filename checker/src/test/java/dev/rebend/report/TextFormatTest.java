package dev.rebend.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextFormatTest {
  @Test
  void writesDiagnosticsThenBlockedThenLawsThenCounts() throws IOException {
    assertThat(TextFormat.write(Reports.stored(), false)).isEqualTo("""
        PROOF.bend:4:12: error[used-twice]: `n` is affine, but is used more than once (in double)
          | def double(n: Nat) -> Nat:
          |            ^^^^^^
          its type: Nat
          context:
            n: Nat
          note: PROOF.bend:5:11: used by `n`
          hint: write `+n` where it is bound

        LAWS.bend:11:5: warning[unexercised]: no instance met the hypotheses (in Laws.vacuous)

        REFERENCE.bend:9:3: error[refuted]: the conclusion is false (in sub_matches)
          a: Tensor{[2n, 2n], [0.0, 1.0, 0.0, 2.0]}

        blocked by double: Laws.double_even

        confirmed    Laws.add_zero  100 instances (4 trivial), 2 dropped, 1/2 branches
        unexercised  Laws.vacuous   `small` never held
        refuted      sub_matches    3 instances, binds Lib.sub

        PROOF.bend: rejected
          declarations: 1 rejected, 1 blocked, 4 verified
          theorems: 2 confirmed, 1 refuted, 1 unexercised
          1 theorem has only erased evidence
          2 of 11 results came from the cache
        """);
  }

  @Test
  void colourChangesNothingElse() throws IOException {
    String coloured = TextFormat.write(Reports.stored(), true);
    assertThat(coloured).contains("\033[1;31mrejected\033[0m", "\033[1;32mconfirmed\033[0m");
    assertThat(coloured.replaceAll("\033\\[[0-9;]*m", "")).isEqualTo(TextFormat.write(Reports.stored(), false));
  }

  @Test
  void totalsSeveralEntries() throws IOException {
    Entry verified = Reports.of(Verdict.VERIFIED, List.of(), List.of()).entries().getFirst();
    assertThat(TextFormat.write(Reports.of(Reports.stored().entries().getFirst(), verified, verified), false))
        .endsWith("PROOF.bend: verified\n\n3 entries: rejected (1 rejected, 2 verified)\n");
  }

  @Test
  void caretLinesUp() {
    assertThat(excerpt("a\tb\tbad", 5, 8)).containsExactly("a   b   bad", "        ^^^");
    assertThat(excerpt("漢字😀 한글", 5, 7)).containsExactly("漢字😀 한글", "       ^^^^");
    assertThat(excerpt("e\u0301 x", 4, 5)).containsExactly("e\u0301 x", "  ^");
    assertThat(excerpt("\033 x", 3, 4)).containsExactly("\\u{1b} x", "       ^");
    assertThat(excerpt("f(", 3, 4)).containsExactly("f(", "  ^");
  }

  @Test
  void aCutLineSaysSo() {
    Diagnostic cut = new Diagnostic(Severity.ERROR, "syntax", "m", null, "a.bend", 1, 102, 900,
        new Diagnostic.Excerpt("a bad", 100), List.of(), List.of(), List.of(), null);
    assertThat(TextFormat.write(List.of(cut), false)).contains("  | …a bad\n  |    ^^^\n");
  }

  @Test
  void warningsDoNotCrowdOutAnError() {
    List<Diagnostic> diagnostics =
        new ArrayList<>(Collections.nCopies(5000, Reports.diagnostic(Severity.WARNING, "noise", "x", 1, 2)));
    diagnostics.add(Reports.diagnostic(Severity.ERROR, "the one error", "x", 1, 2));
    String text = TextFormat.write(diagnostics, false);
    long shown = text.lines().filter(line -> line.endsWith("noise")).count();
    assertThat(text).contains("the one error", "… " + (5000 - shown) + " more warnings left out");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 30, 1500, 20_000})
  void staysUnder64KilobytesWithEverythingLong(int length) {
    String text = "漢\033\t".repeat(length);
    List<Diagnostic.Detail> details = Collections.nCopies(500, new Diagnostic.Detail(text, text));
    Diagnostic diagnostic = new Diagnostic(Severity.ERROR, "syntax", text, text, text, 1, length, 2 * length,
        new Diagnostic.Excerpt(text, 1), details, details, List.of(), text);
    List<Definition> laws = new ArrayList<>();
    for (int i = 0; i < 400; i++) {
      laws.add(Reports.law(i + text, Status.BLOCKED, i + text, Reports.replay(Outcome.CONFIRMED, null), null));
    }
    Report report = Reports.of(new Entry(text, Verdict.REJECTED, 1, null, List.of(), new Entry.Timings(0, 0, null),
        Collections.nCopies(100, diagnostic), laws));
    String written = TextFormat.write(report, true);
    assertThat(written.getBytes(UTF_8).length).isLessThan(64_000);
    assertThat(written).contains("error[syntax]", "more errors left out", "more blocked declarations left out",
        "more laws left out").endsWith("theorems: 400 confirmed\n");
  }

  @Test
  void showsADeclaration() throws IOException {
    Shown shown = new Shown(1, Reports.stored().entries().getFirst().definitions().get(1), List.of("import Base"),
        List.of(new Shown.Listing("LAWS.bend", 9, List.of("law add_zero:", "\tP(n) # \033[2J"))), List.of());
    String withoutSteps = """
        law Laws.add_zero: verified, live evidence
          {Nat.add(n, 0n) == n : Nat}

        LAWS.bend:9
           9 | law add_zero:
          10 |     P(n) # \\u{1b}[2J

        imports:
          import Base

        uses:
          lemma
          Nat.add

        used by: none

        rests on:
          primitive F32.add
          erased-evidence lemma
        """;
    assertThat(ShowFormat.write(shown, false)).isEqualTo(withoutSteps);
    assertThat(ShowFormat.write(shown, true)).isEqualTo(withoutSteps + """

        steps:
          case 0n  (PROOF.bend:9)
            reflexivity  (PROOF.bend:10)
              goal: {0n == 0n : Nat}
          case 1n+p  (PROOF.bend:11)
            lemma lemma  (PROOF.bend:12)
              goal: P(p)
        """);
  }

  private static List<String> excerpt(String line, int column, int endColumn) {
    return TextFormat.write(List.of(Reports.diagnostic(Severity.ERROR, "m", line, column, endColumn)), false).lines()
        .filter(shown -> shown.startsWith("  | ")).map(shown -> shown.substring(4)).toList();
  }
}
