package dev.rebend.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShowAndLockTest {
  private static final String PROGRAM =
      "import Base\ndef one() -> Nat:\n  1n\nlaw same:\n  {one == one : Nat}\ndef same():\n  {==}\n";

  private Path file;

  @BeforeEach
  void writeProgram(@TempDir Path folder) throws IOException {
    file = Files.writeString(folder.resolve("main.bend"), PROGRAM);
  }

  @Test
  void showPrintsTextOrJson() {
    assertThat(Run.of("show", file, "same").out()).contains("4 | law same:").doesNotContain("reflexivity");
    assertThat(Run.of("show", file, "same", "--steps").out()).contains("reflexivity", "goal: {one == one : Nat}");
    assertThat(Run.of("show", file, "one", "--format", "json").out())
        .containsIgnoringWhitespaces("\"users\":[\"same\"]");
    Run unknown = Run.of("show", file, "sane");
    assertThat(unknown.err()).contains("did you mean `same`?");
    assertThat(unknown.exitCode()).isEqualTo(2);
  }

  @Test
  void htmlHasTheSteps() {
    assertThat(Run.of("check", file, "--format", "html").out()).contains(">reflexivity<");
  }

  @Test
  void lockGatesCheckExceptForTheImplementation() throws IOException {
    assertThat(Run.of("lock", file).out()).contains("laws.lock: locked 1 law");
    Files.writeString(file, PROGRAM.replace("1n", "2n"));
    assertThat(Run.of("check", file).out()).contains("specification-changed");
    assertThat(Run.of(file, "--check-only").exitCode()).isEqualTo(1);

    assertThat(Run.of("lock", file, "--implementation", file).exitCode()).isZero();
    Files.writeString(file, PROGRAM);
    Run.of("check", file).assertVerified();
  }
}
