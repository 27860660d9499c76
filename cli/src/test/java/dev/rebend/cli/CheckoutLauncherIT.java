package dev.rebend.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** When {@code ./rebend} builds. A stand-in for Maven counts the builds, and delivers the jar that is already made. */
class CheckoutLauncherIT {
  private static final String REBEND = "PATH=$PWD/bin:$PATH REBEND_AOT=off bin/rebend a.bend --check-only";
  private static final String PASSED = "ALL PROOFS CHECK\n";

  @TempDir Path folder;
  private Shell shell;

  @BeforeEach
  void copyTheLauncher() throws Exception {
    shell = new Shell(folder);
    shell.output("""
        mkdir -p bin 'a clone/cli/src/main' 'a clone/cli/target'
        cp "$CHECKOUT/rebend" 'a clone'
        cp -R "$CHECKOUT/cli/src/dist" 'a clone/cli/src'
        touch 'a clone/pom.xml' 'a clone/cli/pom.xml' 'a clone/cli/src/main/A.java'
        ln -s "$PWD/a clone/rebend" bin/rebend
        cat >bin/mvn <<'END'
        #!/bin/sh
        echo build >>"$HOME/builds"
        echo chatter
        sleep "${BUILD_SECONDS:-0}"
        [ ! -f cli/src/main/Broken.java ] && cp "$CHECKOUT/cli/target/rebend.jar" cli/target
        END
        chmod +x bin/mvn
        """);
    Programs.VERIFIED.at(folder.resolve("a.bend"));
  }

  @Test
  void buildsQuietlyOnFirstUseAndAfterEachChange() throws Exception {
    assertBuildsSoFar(1);
    assertBuildsSoFar(1);
    shell.output("echo edit >'a clone/cli/src/main/A.java'");
    assertBuildsSoFar(2);
    shell.output("rm 'a clone/cli/src/main/A.java'");
    assertBuildsSoFar(3);
  }

  @Test
  void buildsOnceWhenSeveralStartTogether() throws Exception {
    assertThat(shell.output("export BUILD_SECONDS=1\n" + (REBEND + " &\n").repeat(3) + "wait"))
        .isEqualTo(PASSED.repeat(3));
    assertBuildsSoFar(1);
  }

  @Test
  void takesOverTheLockOfABuildThatDied() throws Exception {
    shell.output("mkdir -p 'a clone/target/launcher'; ln -s $$ 'a clone/target/launcher/lock'");
    assertBuildsSoFar(1);
  }

  @Test
  void showsAFailedBuildAndDoesNotRunTheOldJar() throws Exception {
    assertBuildsSoFar(1);
    assertThat(shell.run("touch 'a clone/cli/src/main/Broken.java'\n" + REBEND))
        .isEqualTo(new Run(2, "", "chatter\nrebend: the build failed\n"));
  }

  private void assertBuildsSoFar(int builds) throws Exception {
    assertThat(shell.output(REBEND)).isEqualTo(PASSED);
    assertThat(folder.resolve("builds")).content().hasLineCount(builds);
  }
}
