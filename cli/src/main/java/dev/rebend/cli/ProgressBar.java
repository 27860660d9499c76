package dev.rebend.cli;

import dev.rebend.Options;

/** Replay's progress on one line of a terminal, which is wiped at the end. Elsewhere it prints nothing. */
final class ProgressBar implements Options.Progress, AutoCloseable {
  private static final int WIDTH = 20;
  private static final String WIPE_LINE = "\r\033[K";

  private final Console.Stream stream;
  private boolean shown;

  ProgressBar(Console.Stream stream) {
    this.stream = stream;
  }

  @Override
  public synchronized void replayed(int done, int total) {
    if (stream.isTerminal() && total > 0) {
      int filled = (int) ((long) WIDTH * done / total);
      stream.print(WIPE_LINE + "replaying [" + "#".repeat(filled) + "-".repeat(WIDTH - filled) + "] " + done + "/"
          + total);
      shown = true;
    }
  }

  @Override
  public synchronized void close() {
    if (shown) {
      stream.print(WIPE_LINE);
    }
  }
}
