package dev.rebend.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The archive as a user gets it: unpacked outside the checkout, and run through a symbolic link. */
class ArchiveIT {
  /** Permissions do not stop root, but a file where the cache's folder should go does. */
  private static final String MAKE_READ_ONLY = """
      if [ "$(id -u)" = 0 ]; then touch 'my tools/lib/aot'; fi
      chmod -R a-w 'my tools'
      """;

  @TempDir Path folder;
  private Shell shell;

  @BeforeEach
  void unpack() throws Exception {
    shell = new Shell(folder);
    shell.output("""
        tar -xzf "$CHECKOUT/cli/target/rebend-$VERSION.tar.gz"
        mv "rebend-$VERSION" 'my tools'
        mkdir bin
        ln -s '../my tools/bin/rebend' bin/rebend
        """);
    Programs.VERIFIED.at(folder.resolve("a.bend"));
  }

  @Test
  void replaysTheExampleFromAReadOnlyFolderWithTheUsersCache() throws Exception {
    assertThat(shell.output(MAKE_READ_ONLY + """
        cp -R "$CHECKOUT/examples/tensor" project
        cd project
        PATH=$HOME/bin:$PATH rebend replay .
        """)).contains("verified");
    assertStartsFromTheCache();
    assertThat(folder.resolve(".cache/rebend")).isDirectoryRecursivelyContaining("glob:**/rebend.aot");
  }

  @Test
  void doesWithoutACacheWhereNothingIsWritable() throws Exception {
    assertThat(shell.output(MAKE_READ_ONLY + "touch .cache; bin/rebend a.bend --check-only"))
        .isEqualTo("ALL PROOFS CHECK\n");
  }

  @Test
  void replacesADamagedCache() throws Exception {
    assertStartsFromTheCache();
    shell.output("""
        cd 'my tools'/lib/aot/*/
        chmod u+w rebend.aot
        dd if=/dev/zero of=rebend.aot bs=65536 seek=1 count=200 conv=notrunc 2>/dev/null
        """);
    assertStartsFromTheCache();
    assertThat(folder.resolve(".cache")).doesNotExist();
  }

  @Test
  void neverRunsTheCacheOfAnotherJar() throws Exception {
    assertThat(shell.output("bin/rebend --version")).isEqualTo("rebend " + System.getProperty("rebend.version") + "\n");
    Path jar = folder.resolve("my tools/lib/rebend.jar");
    FileTime modified = Files.getLastModifiedTime(jar);
    try (FileSystem content = FileSystems.newFileSystem(jar)) {
      Path manifest = content.getPath("META-INF/MANIFEST.MF");
      Files.writeString(manifest,
          Files.readString(manifest).replaceAll("(Implementation-Version: ).*", "$1changed"));
    }
    Files.setLastModifiedTime(jar, modified);
    assertThat(shell.output("bin/rebend --version")).isEqualTo("rebend changed\n");
  }

  @ParameterizedTest
  @CsvSource({"-Xmx2g,--jobs=1,2048", "-Xmx2g,--max-memory 32m,32", "-XX:+UseG1GC,--max-memory=1G,1024",
    "-XX:MaxRAM=256m,--jobs=1,192"})
  void capsTheHeap(String toolOptions, String option, long megabytes) throws Exception {
    Run run = shell.run("REBEND_AOT=off REBEND_JAVA_OPTS=-XX:+PrintCommandLineFlags JAVA_TOOL_OPTIONS=" + toolOptions
        + " bin/rebend a.bend --check-only " + option);
    assertThat(run.out()).isEqualTo("ALL PROOFS CHECK\n");
    assertThat(run.err()).contains("-XX:MaxHeapSize=" + (megabytes << 20) + " ");
  }

  @Test
  void leavesAWrongHeapSizeToTheCommand() throws Exception {
    for (String size : new String[] {"1m", "2000g", "08g", "lots"}) {
      shell.run("REBEND_AOT=off bin/rebend check a.bend --max-memory " + size).assertRefused("--max-memory takes");
    }
  }

  @Test
  void saysInOneLineThatItNeedsAJdk() throws Exception {
    shell.run("""
        mkdir -p old/bin
        cp "$JAVA_HOME/bin/java" old/bin
        echo 'JAVA_VERSION="21.0.2"' >old/release
        REBEND_JAVA_HOME=$PWD/old bin/rebend check a.bend
        """).assertRefused("needs JDK 25");
  }

  @Test
  void opensNamesOutsideAsciiInAnyLocale() throws Exception {
    assertThat(shell.output("cp a.bend 証明.bend; LC_ALL=C REBEND_AOT=off bin/rebend check 証明.bend"))
        .contains("証明.bend", "verified");
  }

  @Test
  void isSilentOnAClosedPipe() throws Exception {
    assertThat(shell.output("""
        mkfifo pipe
        : <pipe &
        exec 3>pipe
        wait
        REBEND_AOT=off bin/rebend check a.bend >&3
        """)).isEmpty();
  }

  private void assertStartsFromTheCache() throws Exception {
    assertThat(shell.output("REBEND_JAVA_OPTS=-Xlog:class+load:file=classes.log bin/rebend a.bend --check-only"))
        .isEqualTo("ALL PROOFS CHECK\n");
    assertThat(Files.readString(folder.resolve("classes.log"))).contains(
        " picocli.CommandLine source: shared objects file", " dev.rebend.Rebend source: shared objects file");
  }
}
