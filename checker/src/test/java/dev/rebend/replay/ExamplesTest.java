package dev.rebend.replay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rebend.Options;
import dev.rebend.Rebend;
import dev.rebend.report.Definition;
import dev.rebend.report.Entry;
import dev.rebend.report.Outcome;
import dev.rebend.report.Replay;
import dev.rebend.report.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExamplesTest {
  /** A case that cannot be reached says so, or hands a product with 0n that is positive to the induction. */
  private static final String ABSURD = "Empty\\.absurd|positive_factor\\(p, 0n";

  @Test
  void everyTheoremOfTheTensorLibraryIsConfirmedThroughEveryReachableBranch() throws IOException {
    Entry entry = Replays.replay(Replays.EXAMPLES.resolve("tensor"), new Options().strict(true));

    assertThat(entry.diagnostics()).isEmpty();
    assertThat(entry.verdict()).isEqualTo(Verdict.VERIFIED);
    assertThat(Replays.replayed(entry)).extracting(Definition::name).contains("Laws.same_inputs_same_cell",
        "Laws.step_in_range_succeeds", "Laws.reduced_cell_is_fiber_sum", "expected_is_reference_cell");
    for (Definition theorem : Replays.replayed(entry)) {
      Replay replay = Replays.result(entry, theorem.name(), Outcome.CONFIRMED);
      assertThat(replay.trivial()).as(theorem.name()).isLessThan(replay.instances());
      for (Replay.Branch branch : replay.branches()) {
        if (branch.runs() == 0) {
          assertThat(Files.readAllLines(Path.of(branch.file())).get(branch.line() - 1))
              .as("%s at %s only refutes its hypotheses", theorem.name(), branch.pattern()).containsPattern(ABSURD);
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
      "circular_evidence, VERIFIED, add_undoes_sub, REFUTED, REFUTED",
      "false_float_law, OPEN, add_associates, REFUTED, REFUTED",
      "vacuous_law, VERIFIED, offset_stays_in_slice, UNEXERCISED, UNDECIDED",
      "wrong_broadcast, VERIFIED, broadcast_meets_specification, REFUTED, REFUTED"})
  void replayExposesAMistakeThatCheckingCannot(String name, Verdict checked, String law, Outcome outcome,
      Verdict replayed) {
    Path folder = Replays.EXAMPLES.resolve("mistakes").resolve(name);

    assertThat(new Rebend().check(folder).verdict()).isEqualTo(checked);
    Entry entry = Replays.replay(folder, new Options().strict(true));
    Replays.result(entry, law, outcome);
    assertThat(entry.verdict()).isEqualTo(replayed);
  }

  @Test
  void aWrongSpecificationIsRefutedInTheProofThatUsesItAndAtItsFirstWrongCell() {
    Entry entry = Replays.replay(Replays.EXAMPLES.resolve("mistakes/wrong_broadcast"), new Options());

    Replay.Failure inProof = Replays.result(entry, "broadcast_meets_specification", Outcome.REFUTED).failure();
    assertThat(inProof.step()).isEqualTo("reference law expected_is_reference_cell");
    assertThat(inProof.file()).endsWith("PROOF.bend");
    assertThat(Replays.definition(entry, "expected_is_reference_cell").binds()).isEqualTo("Column.expected");
    assertThat(Replays.definition(entry, "broadcast_is_reference").binds()).isNull();
    assertThat(Replays.result(entry, "broadcast_is_reference", Outcome.REFUTED).failure().tensors())
        .isEqualTo(new Replay.TensorMismatch(new Replay.Cells(List.of(2L, 2L), List.of("0.0", "1.0", "0.0", "1.0")),
            new Replay.Cells(List.of(2L, 2L), List.of("0.0", "0.0", "1.0", "1.0")), List.of(0L, 1L), "1.0", "0.0"));
  }
}
