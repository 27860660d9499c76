package dev.rebend.replay;

import static dev.rebend.replay.Replays.replay;
import static dev.rebend.replay.Replays.result;
import static dev.rebend.report.Outcome.REFUTED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.rebend.Project;
import dev.rebend.report.Entry;
import dev.rebend.report.Replay;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Counterexamples are minimal, and give the reported values when they are pasted into the law's two sides. */
class CounterexampleTest {
  @AutoClose
  private final Project project = new Project();

  @Test
  void numbersShrinkToTheBoundary() {
    Replay replay = refute("", "for +n: Nat", "Nat.min(n, 37n)", "n", "Nat");

    assertThat(replay.counterexample()).containsExactly(entry("n", "38n"));
  }

  @Test
  void listsShrinkAndStillMeetTheHypotheses() {
    Replay replay = refute("", """
        for +xs: List<&2, Nat>
        for long: {Nat.is_lt(2n, List.length(&2, Nat, xs)) == True{} : Bool}
        """, "List.reverse(&2, Nat, xs)", "xs", "List<&2, Nat>");

    assertThat(replay.counterexample().get("xs")).isIn("[0n, 0n, 1n]", "[1n, 0n, 0n]");
  }

  @Test
  void stringsShrinkToPlainLetters() {
    Replay replay = refute("", "for +s: String", "String.reverse(s)", "s", "String");

    assertThat(replay.counterexample().get("s")).isIn("\"ab\"", "\"ba\"");
  }

  @Test
  void floatsThatRoundTogetherShrinkTogether() {
    Replay replay = refute("", "for +a: F32\nfor +b: F32\nfor +c: F32", "F32.add(F32.add(a, b), c)",
        "F32.add(a, F32.add(b, c))", "F32");

    assertThat(replay.counterexample().values()).isSubsetOf("0.1", "1.0", "2.0", "3.0", "F32.neg(1.0)", "16777216.0");
  }

  @Test
  void negativeZeroIsATermAndHasItsBits() {
    Replay replay = refute("", "for +x: F32", "F32.add(x, 0.0)", "x", "F32");

    assertThat(replay.counterexample()).containsExactly(entry("x", "F32.neg(0.0)"));
    assertThat(replay.failure().floats())
        .containsExactly(entry("0.0", "0x00000000"), entry("F32.neg(0.0)", "0x80000000"));
  }

  @Test
  void nanIsATermAndHasItsBits() {
    Replay replay = refute("", "for +x: F32", "F32.is_eq(x, x)", "True{}", "Bool");

    assertThat(replay.failure().floats()).containsExactly(entry("F32.div(0.0, 0.0)", "0x7FC00000"));
  }

  @Test
  void infinityIsATermAndHasItsBits() {
    Replay replay = refute("", "for +x: F32\nfor number: {F32.is_eq(x, x) == True{} : Bool}", "F32.sub(x, x)", "0.0",
        "F32");

    assertThat(replay.failure().floats()).containsEntry(replay.counterexample().get("x"), "0x7F800000");
  }

  @Test
  void arraysPasteBack() {
    Replay replay = refute("", "for -a: Array<F32>", "Array.set(F32, a, 0, 1.0)", "Array.set(F32, a, 1, 1.0)",
        "Array<F32>");

    assertThat(replay.counterexample()).containsExactly(entry("a", "ANode{ALeaf{0.0}, ALeaf{0.0}}"));
  }

  @Test
  void standInsForFunctionsPasteBack() {
    Replay replay = refute("""
        def twice(~f: Bool -> Bool, b: Bool) -> Bool:
          f(f(b))
        def once(f: Bool -> Bool, b: Bool) -> Bool:
          f(b)
        """, "for ~g: Bool -> Bool\nfor +x: Bool", "twice(~g, x)", "once(g, x)", "Bool");

    assertThat(replay.counterexample()).containsEntry("g", "\\{False: True{}; True: False{}}");
  }

  @Test
  void standInsForTypesPasteBack() {
    Replay replay = refute("", "for -A: Data\nfor +xs: List<&2, A>", "List.reverse(&2, A, xs)", "xs", "List<&2, A>");

    assertThat(replay.counterexample().get("A")).isIn("Nat", "Bool", "F32");
  }

  @Test
  void recordsWithEvidenceFromAFileWithoutAnAliasPasteBack() {
    project.write("deep/range.bend", """
        import Base
        type Range is Data:
          Range{low: F32, high: F32, -ordered: {F32.is_le(low, high) == True{} : Bool}}
        """);
    project.write("lib.bend", """
        import Base
        import ./deep/range.bend as Range
        def Interval() -> Data:
          Range.Range
        def low(r: Range.Range) -> F32:
          Range.Range{a, b, ordered} = r
          a
        def high(r: Range.Range) -> F32:
          Range.Range{a, b, ordered} = r
          b
        """);

    Replay replay = refute("import ./lib.bend as Lib\n", "for +r: Lib.Interval", "Lib.low(r)", "Lib.high(r)", "F32");

    assertThat(replay.counterexample().get("r")).endsWith("Range{0.0, 1.0, {==}}");
  }

  @Test
  void tensorsOfDifferentDimsHaveNoFirstDifference() {
    Replay replay = refute("import rebend-tensor@1.0.0.0/tensor.bend as Ref\n", "for +x: F32",
        "Ref.sum(Ref.Tensor{[1n], [x]})", "Some{Ref.Tensor{[1n], [x]}}", "Maybe<&2, Ref.Tensor>");

    assertThat(replay.failure().tensors()).isEqualTo(new Replay.TensorMismatch(
        new Replay.Cells(List.of(), List.of("0.0")), new Replay.Cells(List.of(1L), List.of("0.0")), null, null, null));
  }

  @Test
  void aFalseStepTowardsATrueConclusionIsNamedWithItsPlace() {
    Entry entry = replay(Replays.PROJECTS.resolve("false_step_to_a_true_conclusion"), project.options());

    Replay replay = result(entry, "Laws.double_is_sum", REFUTED);
    assertThat(replay.counterexample()).containsExactly(entry("n", "1n"));
    assertThat(replay.failure()).extracting(Replay.Failure::step, Replay.Failure::line, Replay.Failure::left,
        Replay.Failure::right).containsExactly("double_is_square", 11, "2n", "1n");
  }

  private Replay refute(String declarations, String clauses, String left, String right, String type) {
    Entry entry = replay(project,
        declarations + "law wrong:\n" + clauses.indent(2) + "  {" + left + " == " + right + " : " + type + "}\n");
    Replay replay = result(entry, "wrong", REFUTED);
    // A report writes values as terms, such as F32.neg(0.0), and eval writes them as results, such as -0.0.
    assertThat(project.valueOf(paste(replay.counterexample(), left), false))
        .isEqualTo(project.valueOf(replay.failure().left(), false))
        .isNotEqualTo(project.valueOf(replay.failure().right(), false));
    assertThat(project.valueOf(paste(replay.counterexample(), right), false))
        .isEqualTo(project.valueOf(replay.failure().right(), false));
    return replay;
  }

  private static String paste(Map<String, String> values, String term) {
    return Pattern.compile("[\\w.]+").matcher(term)
        .replaceAll(name -> Matcher.quoteReplacement(values.getOrDefault(name.group(), name.group())));
  }
}
