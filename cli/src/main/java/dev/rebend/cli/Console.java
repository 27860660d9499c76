package dev.rebend.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** Standard output and standard error. */
record Console(Stream out, Stream err, boolean prefersNoColour) {
  /** The launcher says which streams are terminals, as Java can only ask that of input and output together. */
  static Console ofProcess() {
    boolean out = Boolean.getBoolean("rebend.stdout.terminal");
    boolean err = Boolean.getBoolean("rebend.stderr.terminal");
    boolean capable = (out || err) && !"dumb".equals(System.getenv("TERM"));
    return new Console(new Stream(new FileOutputStream(FileDescriptor.out), out && capable),
        new Stream(new FileOutputStream(FileDescriptor.err), err && capable),
        capable && !System.getenv().getOrDefault("NO_COLOR", "").isEmpty());
  }

  /** Unbuffered text, as UTF-8. Printing never throws: a failure is kept for the end of the run. */
  static final class Stream {
    private final OutputStream bytes;
    private final boolean terminal;
    private IOException failure;

    Stream(OutputStream bytes, boolean terminal) {
      this.bytes = bytes;
      this.terminal = terminal;
    }

    boolean isTerminal() {
      return terminal;
    }

    synchronized void print(String text) {
      try {
        bytes.write(text.getBytes(StandardCharsets.UTF_8));
      } catch (IOException failed) {
        failure = failed;
      }
    }

    /** Null if all was written. */
    synchronized IOException failure() {
      return failure;
    }
  }
}
