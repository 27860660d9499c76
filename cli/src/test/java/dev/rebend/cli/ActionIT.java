package dev.rebend.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The GitHub Action's script, with the variables that a runner sets, and the archive's launcher for the checkout's. */
class ActionIT {
  @TempDir Path folder;
  private Shell shell;

  @BeforeEach
  void unpack() throws Exception {
    shell = new Shell(folder);
    shell.output("""
        tar -xzf "$CHECKOUT/cli/target/rebend-$VERSION.tar.gz"
        ln -s "rebend-$VERSION/bin/rebend" rebend
        """);
  }

  @Test
  void annotatesAFailureAndWritesSarif() throws Exception {
    Programs.VERIFIED.at(folder.resolve("-a.bend"));
    Programs.REJECTED.at(Files.createDirectory(folder.resolve("my $(proofs)")).resolve("b.bend"));
    Run run = action("INPUT_PATHS='-a.bend\n\nmy $(proofs)\n' INPUT_SARIF_FILE='my report.sarif'");
    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.out()).containsSubsequence("::error file=my $(proofs)/b.bend", "::stop-commands::", "-a.bend");
    assertThat(folder.resolve("my report.sarif")).content().contains("2.1.0");
    assertThat(folder.resolve("outputs")).hasContent("exit-code=1");
  }

  @Test
  void passesArgumentsOn() throws Exception {
    Programs.UNSAFE.at(folder.resolve("a.bend"));
    assertThat(action("INPUT_COMMAND=replay INPUT_ARGUMENTS='--allow-unsafe\n--only *'").exitCode()).isZero();
  }

  @Test
  void refusesOtherCommandsAndNoPaths() throws Exception {
    assertThat(action("INPUT_COMMAND=--version").exitCode()).isEqualTo(2);
    assertThat(action("INPUT_PATHS=").exitCode()).isEqualTo(2);
  }

  private Run action(String inputs) throws Exception {
    return shell.run("""
        export GITHUB_ACTION_PATH=$PWD GITHUB_OUTPUT=outputs
        export INPUT_COMMAND=check INPUT_PATHS=a.bend INPUT_ARGUMENTS= INPUT_SARIF_FILE=
        """ + inputs + " bash \"$CHECKOUT/.github/action.sh\"");
  }
}
