package dev.rebend.report;

/** How the characters of users' text are shown. */
final class Characters {
  /** The first and last code point of each block that East Asian scripts set two columns wide. */
  private static final int[] WIDE_BLOCKS = {
    0x1100, 0x115F, 0x2E80, 0x303E, 0x3041, 0xA4CF, 0xA960, 0xA97F, 0xAC00, 0xD7A3, 0xF900, 0xFAFF,
    0xFE10, 0xFE19, 0xFE30, 0xFE6F, 0xFF01, 0xFF60, 0xFFE0, 0xFFE6, 0x16FE0, 0x1B2FF, 0x20000, 0x3FFFD,
  };
  private static final int ZERO_WIDTH_NON_JOINER = 0x200C;
  private static final int ZERO_WIDTH_JOINER = 0x200D;

  private Characters() {}

  /** The character, or its escape in Bend if it could steer a terminal, reorder or hide text, or is not XML. */
  static String shown(int character) {
    if (!needsEscape(character)) {
      return Character.toString(character);
    }
    return switch (character) {
      case '\n' -> "\\n";
      case '\r' -> "\\r";
      case '\t' -> "\\t";
      default -> "\\u{" + Integer.toHexString(character) + "}";
    };
  }

  /** Each character as it is {@link #shown}, for the formats that can carry tabs and line breaks. */
  static String shownKeepingLayout(String text) {
    StringBuilder shown = new StringBuilder(text.length());
    for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
      int character = text.codePointAt(at);
      if (needsEscape(character) && character != '\n' && character != '\r' && character != '\t') {
        shown.append(shown(character));
      } else {
        shown.appendCodePoint(character);
      }
    }
    return shown.toString();
  }

  /** The columns that a character takes on a terminal, once it is {@link #shown}. */
  static int width(int character) {
    if (needsEscape(character)) {
      return shown(character).length();
    }
    int type = Character.getType(character);
    if (type == Character.NON_SPACING_MARK || type == Character.ENCLOSING_MARK || type == Character.FORMAT) {
      return 0;
    }
    for (int block = 0; block < WIDE_BLOCKS.length; block += 2) {
      if (WIDE_BLOCKS[block] <= character && character <= WIDE_BLOCKS[block + 1]) {
        return 2;
      }
    }
    return Character.isEmojiPresentation(character) ? 2 : 1;
  }

  private static boolean needsEscape(int character) {
    return switch (Character.getType(character)) {
      case Character.CONTROL, Character.SURROGATE, Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR -> true;
      // Persian, Indic scripts and emoji are spelled with the joiners.
      case Character.FORMAT -> character != ZERO_WIDTH_NON_JOINER && character != ZERO_WIDTH_JOINER;
      default -> character == 0xFFFE || character == 0xFFFF;
    };
  }
}
