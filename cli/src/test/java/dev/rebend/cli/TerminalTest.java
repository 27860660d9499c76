package dev.rebend.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TerminalTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "true,false,auto,true", "false,false,auto,false", "true,true,auto,false", "true,false,never,false",
    "false,true,always,true"})
  void coloursATerminalUnlessToldOtherwise(boolean terminal, boolean noColour, String mode, boolean coloured) {
    Run run = Run.on(terminal, noColour, "check", "--color", mode, Programs.REJECTED.in(folder));
    assertThat(run.out().contains("\033[")).isEqualTo(coloured);
  }

  @Test
  void neverColoursAFile() {
    Path file = folder.resolve("report");
    Run.on(true, false, "check", "--color", "always", "--output", file, Programs.REJECTED.in(folder));
    assertThat(file).content().contains("rejected").doesNotContain("\033");
  }

  @Test
  void drawsProgressOnATerminalAndWipesIt() {
    assertThat(progress(true)).isEqualTo("\r\033[Kreplaying [#####---------------] 1/4\r\033[K");
  }

  @Test
  void drawsNoProgressElsewhere() {
    assertThat(progress(false)).isEmpty();
  }

  private static String progress(boolean terminal) {
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    try (ProgressBar bar = new ProgressBar(new Console.Stream(err, terminal))) {
      bar.replayed(0, 0);
      bar.replayed(1, 4);
    }
    return err.toString(StandardCharsets.UTF_8);
  }
}
