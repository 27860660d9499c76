package dev.rebend.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;

/** What a command line did. */
record Run(int exitCode, String out, String err) {
  /** Runs in this process, with both streams redirected. */
  static Run of(Object... arguments) {
    return on(false, false, arguments);
  }

  static Run on(boolean terminal, boolean noColour, Object... arguments) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Console console = new Console(new Console.Stream(out, terminal), new Console.Stream(err, terminal), noColour);
    return new Run(Main.run(console, words(arguments)), out.toString(UTF_8), err.toString(UTF_8));
  }

  static String[] words(Object... arguments) {
    return Arrays.stream(arguments).map(Object::toString).toArray(String[]::new);
  }

  void assertRefused(String cause) {
    assertThat(err).startsWith("rebend: ").contains(cause).hasLineCount(1);
    assertThat(out).isEmpty();
    assertThat(exitCode).isEqualTo(2);
  }

  void assertVerified() {
    assertThat(exitCode).as(toString()).isZero();
    assertThat(out).contains("verified");
  }
}
