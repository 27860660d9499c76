package dev.rebend.replay;

import static dev.rebend.replay.Replays.replay;
import static dev.rebend.replay.Replays.result;
import static dev.rebend.report.Outcome.CONFIRMED;
import static dev.rebend.report.Outcome.REFUTED;
import static dev.rebend.report.Outcome.SKIPPED;
import static dev.rebend.report.Outcome.UNEXERCISED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rebend.Options;
import dev.rebend.Project;
import dev.rebend.report.Definition;
import dev.rebend.report.DefinitionKind;
import dev.rebend.report.Diagnostic;
import dev.rebend.report.Entry;
import dev.rebend.report.Replay;
import dev.rebend.report.Verdict;
import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What replay counts and reports, and how its options change that. */
class OutcomesTest {
  private static final String VACUOUS = """
      def vacuous(+b: Bool, easy: {b == b : Bool}, hard: {Bool.not(b) == b : Bool}) -> {b == b : Bool}:
        {==}
      """;
  private static final String TRUE_AND_FALSE = """
      law add_commutes:
        for +a: U32
        for +b: U32
        {U32.add(a, b) == U32.add(b, a) : U32}
      law sub_commutes:
        for +a: U32
        for +b: U32
        {U32.sub(a, b) == U32.sub(b, a) : U32}
      """;

  @AutoClose
  private final Project project = new Project();

  @Test
  void aFiniteTypeIsRunWholeAndTrivialInstancesAndBranchesAreCounted() {
    Replay replay = result(replay(project, """
        def same(m: Maybe<&2, Bool>) -> {Maybe.or(&2, Bool, m, None{}) == m : Maybe<&2, Bool>}:
          match m:
            case None{}:
              {==}
            case Some{b}:
              {==}
        """), "same", CONFIRMED);

    assertThat(replay).extracting(Replay::instances, Replay::trivial, Replay::dropped).containsExactly(3, 1, 0);
    assertThat(replay.branches()).extracting(branch -> branch.pattern() + " " + branch.line() + " " + branch.runs())
        .containsExactly("m = None{} 5 1", "m = Some{_} 7 2");
  }

  @Test
  void anInstanceThatRunsOutOfStepsIsDroppedAndCounted() {
    Replay replay = result(replay(project, """
        @unsafe
        def settle(b: Bool) -> Bool:
          match b:
            case False{}:
              False{}
            case True{}:
              settle(True{})
        law settles:
          for +b: Bool
          {settle(b) == b : Bool}
        """), "settles", CONFIRMED);

    assertThat(replay).extracting(Replay::instances, Replay::dropped).containsExactly(1, 1);
  }

  @Test
  void vacuityNamesTheHypothesisAndFailsOnlyAStrictRun() {
    Entry lenient = replay(project, VACUOUS);
    project.options().strict(true);
    Entry strict = replay(project, VACUOUS);

    assertThat(result(lenient, "vacuous", UNEXERCISED).hypothesis()).isEqualTo("hard");
    assertThat(lenient).extracting(Entry::verdict, Entry::exitCode).containsExactly(Verdict.VERIFIED, 0);
    assertThat(strict).extracting(Entry::verdict, Entry::exitCode).containsExactly(Verdict.UNDECIDED, 3);
  }

  @Test
  void onlySelectsTheoremsByName() {
    project.options().only("a?d_*");

    Entry entry = replay(project, TRUE_AND_FALSE);

    assertThat(Replays.replayed(entry)).extracting(Definition::name).containsExactly("add_commutes");
    assertThat(entry.verdict()).isEqualTo(Verdict.OPEN);
  }

  @Test
  void aPatternThatMatchesNothingFailsAStrictRun() {
    project.options().only("absent").strict(true);

    Entry entry = replay(project, VACUOUS);

    assertThat(entry.diagnostics()).extracting(Diagnostic::code).containsExactly("no-theorem");
    assertThat(entry.verdict()).isEqualTo(Verdict.UNDECIDED);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 7, 300})
  void instancesSetsHowManyAreRun(int count) {
    project.options().instances(count);

    assertThat(result(replay(project, TRUE_AND_FALSE), "add_commutes", CONFIRMED).instances()).isEqualTo(count);
  }

  @Test
  void theSeedDecidesTheRandomInstances() {
    Path lists = Replays.PROJECTS.resolve("true_polymorphic_lists");

    Entry first = replay(lists, new Options().seed(1));

    assertThat(replay(lists, new Options().seed(1)).definitions()).isEqualTo(first.definitions());
    assertThat(replay(lists, new Options().seed(2)).definitions()).isNotEqualTo(first.definitions());
  }

  @ParameterizedTest
  @ValueSource(strings = {"hypothesis_records_with_proofs", "tensor_wrong_broadcast_aligned_left"})
  void theReportIsTheSameForOneJobAndForFour(String name) {
    Entry alone = replay(Replays.PROJECTS.resolve(name), new Options().jobs(1));
    Entry parallel = replay(Replays.PROJECTS.resolve(name), new Options().jobs(4));

    assertThat(Replays.replayed(alone)).hasSizeGreaterThan(1);
    assertThat(parallel).usingRecursiveComparison().ignoringFields("timings").isEqualTo(alone);
  }

  @Test
  void anOpenExistentialIsConfirmedByAWitnessAndSkippedWithoutOne() {
    Entry entry = replay(project, """
        law has_difference:
          for +a: Nat
          exs rest: Nat
          {Nat.add(Nat.min(a, 3n), rest) == 3n : Nat}
        law has_half:
          for +n: Nat
          exs half: Nat
          {Nat.double(half) == n : Nat}
        """);

    result(entry, "has_difference", CONFIRMED);
    assertThat(result(entry, "has_half", SKIPPED).reason()).isEqualTo("no witness turned up for n = 1n");
    assertThat(entry.verdict()).isEqualTo(Verdict.OPEN);
  }

  @Test
  void aCounterexampleSaysWhetherItRestsOnASampledHypothesis() {
    String law = """
        law over_DOMAIN:
          for f: DOMAIN -> Bool
          for g: DOMAIN -> Bool
          for agree: @x: DOMAIN -> {f(x) == g(x) : Bool}
          for y: DOMAIN
          {f(y) == True{} : Bool}
        """;

    Entry entry = replay(project, law.replace("DOMAIN", "Bool") + law.replace("DOMAIN", "Nat"));

    assertThat(result(entry, "over_Bool", REFUTED).failure().restsOnSampling()).isFalse();
    assertThat(result(entry, "over_Nat", REFUTED).failure().restsOnSampling()).isTrue();
  }

  @Test
  void referenceLawsAreTestedAndLeaveNothingOpen() {
    project.write("REFERENCE.bend", """
        import Base
        law doubling:
          for +x: F32
          {F32.add(x, x) == F32.mul(2.0, x) : F32}
        """);

    Entry entry = replay(project, "");

    result(entry, "doubling", CONFIRMED);
    assertThat(Replays.definition(entry, "doubling").kind()).isEqualTo(DefinitionKind.REFERENCE);
    assertThat(entry.verdict()).isEqualTo(Verdict.VERIFIED);
  }

  @Test
  void aReferenceFileThatDoesNotCheckRejectsTheReplayButNotTheCheck() {
    project.write("REFERENCE.bend", """
        import Base
        law broken:
          {1n == 1.0 : Nat}
        """);

    Entry entry = replay(project, "def one() -> Nat:\n  1n\n");

    assertThat(entry.verdict()).isEqualTo(Verdict.REJECTED);
    assertThat(entry.diagnostics()).singleElement().extracting(Diagnostic::file).asString().endsWith("REFERENCE.bend");
    assertThat(project.check(project.path("")).verdict()).isEqualTo(Verdict.VERIFIED);
  }
}
