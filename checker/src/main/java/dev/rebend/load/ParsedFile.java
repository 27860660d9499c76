package dev.rebend.load;

import dev.rebend.grammar.FileParser;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;

/**
 * The declarations of one file, parsed in stretches that other threads may get to first. A stretch starts at a line
 * that looks like the start of a declaration. It counts only if the stretch before it really ended there, so the
 * result is that of parsing from top to bottom.
 */
final class ParsedFile {
  private static final int STRETCH_LENGTH = 12_000;
  private static final int SHORTEST_SHARED = 2_000;

  /** Declarations from one offset until another is reached or passed. */
  private static final class Stretch implements Callable<List<FileParser.Item>> {
    private final FileParser file;
    private final int start;
    private final int end;
    private final FutureTask<List<FileParser.Item>> task = new FutureTask<>(this);
    private FileParser parser;

    Stretch(FileParser file, int start, int end) {
      this.file = file;
      this.start = start;
      this.end = end;
    }

    @Override
    public List<FileParser.Item> call() {
      parser = start < 0 ? file : file.from(start);
      return parseUntil(parser, end);
    }
  }

  private final List<Stretch> stretches = new ArrayList<>();
  private int next;
  private FileParser previous;

  /** {@code parser} has read the imports. */
  ParsedFile(FileParser parser, String text, Executor others) {
    int start = -1;
    while (start < text.length()) {
      int end = declarationAfter(Math.max(start, parser.offset()) + STRETCH_LENGTH, text);
      stretches.add(new Stretch(parser, start, end));
      start = end;
    }
    for (int i = 0; text.length() >= SHORTEST_SHARED && i < stretches.size(); i++) {
      others.execute(stretches.get(i).task);
    }
  }

  private static int declarationAfter(int offset, String text) {
    for (int line = text.indexOf('\n', offset) + 1; line > 0; line = text.indexOf('\n', line) + 1) {
      if (text.startsWith("def ", line) || text.startsWith("law ", line) || text.startsWith("type ", line)) {
        return line;
      }
    }
    return text.length();
  }

  /** The next declarations, or null after the last. */
  List<FileParser.Item> next() {
    if (next == stretches.size()) {
      return null;
    }
    Stretch stretch = stretches.set(next++, null);
    if (previous != null && previous.offset() != stretch.start) {
      stretch.task.cancel(false);
      return parseUntil(previous, stretch.end);
    }
    stretch.task.run();
    for (int later = next; !stretch.task.isDone() && later < stretches.size(); later++) {
      stretches.get(later).task.run();
    }
    try {
      List<FileParser.Item> items = stretch.task.get();
      previous = stretch.parser;
      return items;
    } catch (InterruptedException | ExecutionException failure) {
      if (failure.getCause() instanceof Error error) {
        throw error;
      }
      throw new IllegalStateException(failure);
    }
  }

  private static List<FileParser.Item> parseUntil(FileParser parser, int end) {
    List<FileParser.Item> items = new ArrayList<>();
    while (parser.offset() < end) {
      items.add(parser.next());
    }
    return items;
  }
}
