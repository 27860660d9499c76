package dev.rebend.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rebend.Evaluation;
import dev.rebend.report.JsonFormat;
import dev.rebend.report.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class CommandsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"VERIFIED,verified,0", "REJECTED,rejected,1", "OPEN,open,1", "UNSAFE,unsafe,1"})
  void checkExitsByTheVerdict(Programs program, String verdict, int exitCode) {
    Run run = Run.of("check", program.in(folder));
    assertThat(run.exitCode()).isEqualTo(exitCode);
    assertThat(run.out()).contains(verdict);
    assertThat(run.err()).isEmpty();
  }

  @Test
  void anUnreadableEntryIsWorstOfAll() {
    assertThat(Run.of("check", Programs.REJECTED.in(folder), folder.resolve("none.bend")).exitCode()).isEqualTo(2);
  }

  @Test
  void allowsUnsafeOnRequest() {
    assertThat(Run.of("check", "--allow-unsafe", Programs.UNSAFE.in(folder)).exitCode()).isZero();
  }

  @ParameterizedTest
  @CsvSource({"--max-steps,1", "--max-depth,1", "--max-file-size,10"})
  void aLimitLeavesTheVerdictUndecidedAndNamesItself(String option, String value) {
    Run run = Run.of("check", option, value, Programs.VERIFIED.in(folder));
    assertThat(run.out()).contains(option);
    assertThat(run.exitCode()).isEqualTo(3);
  }

  @Test
  void readsSizesInPowersOfTwo() {
    assertThat(Sizes.fileBytes("12")).isEqualTo(12);
    assertThat(Sizes.fileBytes("2k")).isEqualTo(2048);
    assertThat(Sizes.fileBytes("3M")).isEqualTo(3L << 20);
    assertThat(Sizes.fileBytes("5g")).isEqualTo(5L << 30);
  }

  @Test
  void takesAnotherPrelude() throws IOException {
    Path base = Files.writeString(folder.resolve("base.bend"), "type Own is Data:\n  One{}\n");
    Path entry = Files.writeString(folder.resolve("a.bend"), "import Base\ndef one() -> Own:\n  One{}\n");
    Run.of("check", "--base", base, entry).assertVerified();
    assertThat(Run.of("check", entry).exitCode()).isEqualTo(1);
  }

  @Test
  void takesAnotherStore() throws IOException {
    String hash = "0x" + "a".repeat(32);
    Programs.VERIFIED.at(Files.createDirectories(folder.resolve("store").resolve(hash)).resolve("lib.bend"));
    Path entry = Files.writeString(folder.resolve("a.bend"), "import " + hash + "/lib.bend as Lib\n");
    Run.of("check", "--lib", folder.resolve("store"), entry).assertVerified();
    assertThat(Run.of("check", "--lib", folder.resolve("other"), entry).out()).contains("missing-package");
  }

  @Test
  void replayReportsItsSeed() throws IOException {
    Run run = Run.of("replay", "--seed", -7, "--format", "json", Programs.VERIFIED.in(folder));
    Report report = JsonFormat.read(run.out(), Report.class);
    assertThat(report.command()).isEqualTo("replay");
    assertThat(report.seed()).isEqualTo(-7);
  }

  @Test
  void replayLoadsTheNamedReference() {
    Path reference = Programs.REJECTED.in(folder);
    assertThat(Run.of("replay", "--reference", reference, Programs.VERIFIED.in(folder)).exitCode()).isEqualTo(1);
  }

  @Test
  void evalPrintsOnlyTheValue() {
    Path file = Programs.VERIFIED.in(folder);
    assertThat(Run.of("eval", file)).isEqualTo(new Run(0, "0.75\n", ""));
    assertThat(Run.of("eval", file, "Nat.mul(6n, 7n)")).isEqualTo(new Run(0, "42n\n", ""));
    assertThat(Run.of("eval", "--symbolic", file).out()).startsWith("F32.add(");
  }

  @Test
  void evalPrintsErrorsOnStandardError() {
    Run run = Run.of("eval", Programs.VERIFIED.in(folder), "nowhere");
    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("nowhere");
  }

  @Test
  void evalWritesJson() throws IOException {
    Run run = Run.of("eval", "--format", "json", Programs.VERIFIED.in(folder));
    assertThat(JsonFormat.read(run.out(), Evaluation.class).value()).isEqualTo("0.75");
  }

  @Test
  void checkOnlyPassesInTheReferencesWords() {
    Path file = Programs.VERIFIED.in(folder);
    assertThat(Run.of(file, "--check-only")).isEqualTo(new Run(0, "ALL PROOFS CHECK\n", ""));
    assertThat(Run.of("--check-only", file)).isEqualTo(new Run(0, "ALL PROOFS CHECK\n", ""));
  }

  @ParameterizedTest
  @EnumSource(names = {"REJECTED", "OPEN", "UNSAFE"})
  void checkOnlyFailsOnEveryOtherVerdict(Programs program) {
    assertProofsFail(Run.of(program.in(folder), "--check-only"), program.in(folder).toString());
  }

  @Test
  void checkOnlyExitsWithOneWhateverTheCause() {
    assertProofsFail(Run.of(folder.resolve("none.bend"), "--check-only"), "no such file");
    assertProofsFail(Run.of(Programs.VERIFIED.in(folder), "--check-only", "--max-steps", 1), "--max-steps");
    assertProofsFail(Run.of("--check-only"), "missing required parameter");
  }

  private static void assertProofsFail(Run run, String cause) {
    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).startsWith("SOME PROOFS FAIL\n").contains(cause);
  }

  @Test
  void trainingGoesTheIntendedWay(@TempDir Path cache) {
    for (Training.Exercise exercise : Training.exercises(Path.of("src/dist/lib/training"), cache)) {
      Run run = Run.of(exercise.arguments().toArray());
      assertThat(run.exitCode()).as("%s: %s", exercise, run).isEqualTo(exercise.exitCode());
    }
  }
}
