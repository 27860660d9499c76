package dev.rebend.cli;

import java.util.Locale;

/** Sizes on the command line, such as {@code 512m}. The units are powers of 1024. */
final class Sizes {
  private static final long SMALLEST_HEAP = 32L << 20;
  private static final long LARGEST_HEAP = 1024L << 30;

  private Sizes() {}

  static long fileBytes(String size) {
    if (!size.matches("(?i)[1-9][0-9]{0,17}|[1-9][0-9]{0,8}[kmg]")) {
      throw new Refusal("--max-file-size takes a number of bytes, or a size such as 500k, 64m or 1g");
    }
    return bytes(size);
  }

  /** The launcher applies this option before Java starts, and passes over exactly the sizes that are refused here. */
  static void requireHeapSize(String size) {
    if (!size.matches("(?i)[1-9][0-9]{0,6}[mg]") || bytes(size) < SMALLEST_HEAP || bytes(size) > LARGEST_HEAP) {
      throw new Refusal("--max-memory takes a size from 32m to 1024g");
    }
  }

  private static long bytes(String size) {
    int last = size.length() - 1;
    int power = "kmg".indexOf(size.toLowerCase(Locale.ROOT).charAt(last)) + 1;
    return power == 0 ? Long.parseLong(size) : Long.parseLong(size, 0, last, 10) << (10 * power);
  }
}
