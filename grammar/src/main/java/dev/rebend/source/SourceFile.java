package dev.rebend.source;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The text of one file, under the name that messages show. Lines and columns count from 1. */
public final class SourceFile {
  /** Further into a line than this, columns are looked up, as counting them for many places would be quadratic. */
  private static final int LONG_LINE = 1_000;

  private final String name;
  private final String text;
  private volatile int[] lineStarts;
  private volatile int[] lowSurrogates;

  public SourceFile(String name, String text) {
    this.name = name;
    this.text = text;
  }

  public String name() {
    return name;
  }

  public String text() {
    return text;
  }

  public int lineAt(int offset) {
    int found = Arrays.binarySearch(lineStarts(), offset);
    return found >= 0 ? found + 1 : -found - 1;
  }

  /** Counts code points, so a letter outside the Basic Multilingual Plane is one column. */
  public int columnAt(int offset) {
    int start = lineStarts()[lineAt(offset) - 1];
    return (offset - start <= LONG_LINE ? text.codePointCount(start, offset)
        : offset - start - (pairsBefore(offset) - pairsBefore(start))) + 1;
  }

  private int pairsBefore(int offset) {
    if (lowSurrogates == null) {
      lowSurrogates = IntStream.range(0, text.length())
          .filter(at -> Character.isLowSurrogate(text.charAt(at))).toArray();
    }
    int found = Arrays.binarySearch(lowSurrogates, offset);
    return found >= 0 ? found : -found - 1;
  }

  public int offsetOf(int line, int column) {
    return text.offsetByCodePoints(lineStarts()[line - 1], column - 1);
  }

  /** The text of a line, without its line end. */
  public String line(int number) {
    return text.substring(offsetOf(number, 1), endOf(number));
  }

  /** The offset of a line's line end. */
  public int endOf(int line) {
    int[] starts = lineStarts();
    int end = line < starts.length ? starts[line] - 1 : text.length();
    return end > starts[line - 1] && text.charAt(end - 1) == '\r' ? end - 1 : end;
  }

  private int[] lineStarts() {
    if (lineStarts == null) {
      int[] starts = new int[64];
      int count = 1;
      for (int end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) {
        if (count == starts.length) {
          starts = Arrays.copyOf(starts, 2 * count);
        }
        starts[count++] = end + 1;
      }
      lineStarts = Arrays.copyOf(starts, count);
    }
    return lineStarts;
  }
}
