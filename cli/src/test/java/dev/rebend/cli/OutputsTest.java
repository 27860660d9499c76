package dev.rebend.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rebend.report.JsonFormat;
import dev.rebend.report.Report;
import dev.rebend.report.Verdict;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputsTest {
  @TempDir Path sources;
  @TempDir Path reports;

  @Test
  void writesSeveralFormatsFromOneRun() throws IOException {
    Path json = reports.resolve("a=b.json");
    Path text = reports.resolve("report.txt");
    Run run = Run.of("check", Programs.REJECTED.in(sources), "--format", "json=" + json, "--format", "text",
        "--format", "text=" + text);
    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(text).hasContent(run.out());
    Report report = JsonFormat.read(Files.readString(json), Report.class);
    assertThat(report.verdict()).isEqualTo(Verdict.REJECTED);
    assertThat(report.entries().getFirst().sources().getFirst().sha256()).hasSize(64);
    assertThat(reports.toFile().list()).containsExactlyInAnyOrder("a=b.json", "report.txt");
  }

  @Test
  void outputTakesTheFormatWithoutAFile() throws IOException {
    Path file = reports.resolve("report");
    assertThat(Run.of("check", "--format", "json", "--output", file, Programs.VERIFIED.in(sources)))
        .isEqualTo(new Run(0, "", ""));
    assertThat(JsonFormat.read(Files.readString(file), Report.class).verdict()).isEqualTo(Verdict.VERIFIED);
  }

  @Test
  void replacesAFileInOneStep() throws IOException {
    Path file = Files.writeString(reports.resolve("report"), "old");
    Path sameBytes = Files.createLink(reports.resolve("hard-link"), file);
    Run.of("check", "--output", file, Programs.VERIFIED.in(sources));
    assertThat(file).content().contains("verified");
    assertThat(sameBytes).hasContent("old");
  }

  @Test
  void writesThroughASymbolicLink() throws IOException {
    Path file = Files.writeString(reports.resolve("report"), "old");
    Path link = Files.createSymbolicLink(reports.resolve("link"), file);
    Run.of("check", "--output", link, Programs.VERIFIED.in(sources));
    assertThat(link).isSymbolicLink();
    assertThat(file).content().contains("verified");
  }

  @Test
  void writesIntoANamedPipeWithoutReplacingIt() throws Exception {
    Path pipe = reports.resolve("pipe");
    assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor()).isZero();
    Process reader = new ProcessBuilder("cat", pipe.toString()).start();
    try {
      Run.of("check", "--output", pipe, Programs.VERIFIED.in(sources));
      assertThat(Files.isRegularFile(pipe)).isFalse();
      assertThat(reader.inputReader().readAllAsString()).contains("verified");
    } finally {
      reader.destroy();
    }
  }

  @Test
  void refusesAnUnwritableFileBeforeWritingAnother() {
    Path entry = Programs.VERIFIED.in(sources);
    Run.of("check", entry, "--format", "json=" + reports.resolve("good"), "--format", "text=" + reports.resolve("a/b"))
        .assertRefused("its folder does not exist");
    Run.of("check", entry, "--output", reports).assertRefused("it is a folder");
    assertThat(reports).isEmptyDirectory();
  }

  @Test
  void leavesNothingBehindWhenWritingFails() throws IOException {
    OutputFile file = new OutputFile(reports.resolve("report"));
    Files.createDirectory(reports.resolve("report"));
    assertThatThrownBy(() -> file.write("text")).isInstanceOf(Refusal.class).hasMessageContaining("cannot write");
    assertThat(reports.toFile().list()).containsExactly("report");
  }

  @Test
  void aClosedPipeChangesNoVerdict() {
    assertThat(checkInto("Broken pipe", Programs.VERIFIED)).isEqualTo(new Run(0, "", ""));
    assertThat(checkInto("Broken pipe", Programs.REJECTED)).isEqualTo(new Run(1, "", ""));
  }

  @Test
  void aLostReportIsAFailure() {
    checkInto("No space left on device", Programs.VERIFIED).assertRefused("standard output: No space left");
  }

  private Run checkInto(String failure, Programs program) {
    OutputStream failing = new ByteArrayOutputStream() {
      @Override
      public void write(byte[] bytes) throws IOException {
        throw new IOException(failure);
      }
    };
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Console console = new Console(new Console.Stream(failing, false), new Console.Stream(err, false), false);
    return new Run(Main.run(console, Run.words("check", program.in(sources))), "",
        err.toString(StandardCharsets.UTF_8));
  }
}
