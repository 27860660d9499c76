package dev.rebend.report;

import java.nio.charset.StandardCharsets;

/** Text that is safe to print. Line ends and colours come only from its methods, never from what is added. */
final class TerminalText {
  private static final int MOST_BYTES_IN_A_PIECE = 4000;
  private static final int TAB_STOP = 4;

  private final StringBuilder text = new StringBuilder();
  private final boolean colour;
  private int bytes;
  private int column;

  TerminalText(boolean colour) {
    this.colour = colour;
  }

  TerminalText add(String piece) {
    return add(Tone.PLAIN, piece);
  }

  /** Adds a piece of a line, or the start of a very long piece. */
  TerminalText add(Tone tone, String piece) {
    boolean coloured = colour && tone != Tone.PLAIN;
    if (coloured) {
      append("\033[" + tone.rendition + "m");
    }
    int limit = bytes + MOST_BYTES_IN_A_PIECE;
    int at = 0;
    for (; at < piece.length() && bytes < limit; at = piece.offsetByCodePoints(at, 1)) {
      addCharacter(piece.codePointAt(at));
    }
    if (at < piece.length()) {
      add("… (" + Phrases.count(piece.codePointCount(at, piece.length()), "more character") + ")");
    }
    if (coloured) {
      append("\033[0m");
    }
    return this;
  }

  /** Adds a part of a source line, with spaces for its tabs. The line starts in the column {@code margin}. */
  TerminalText addSource(String part, int margin) {
    int limit = bytes + MOST_BYTES_IN_A_PIECE;
    int at = 0;
    for (; at < part.length() && bytes < limit; at = part.offsetByCodePoints(at, 1)) {
      if (part.charAt(at) == '\t') {
        padTo(column + TAB_STOP - (column - margin) % TAB_STOP);
      } else {
        addCharacter(part.codePointAt(at));
      }
    }
    return at < part.length() ? add("…") : this;
  }

  /** Adds whole lines. */
  void addLines(TerminalText lines) {
    text.append(lines.text);
    bytes += lines.bytes;
  }

  TerminalText padTo(int wantedColumn) {
    while (column < wantedColumn) {
      addCharacter(' ');
    }
    return this;
  }

  void endLine() {
    append("\n");
    column = 0;
  }

  /** The width of the current line so far. */
  int column() {
    return column;
  }

  /** The size as UTF-8. */
  int bytes() {
    return bytes;
  }

  @Override
  public String toString() {
    return text.toString();
  }

  private void addCharacter(int character) {
    if (' ' <= character && character <= '~') {
      text.append((char) character);
      bytes++;
      column++;
    } else {
      append(Characters.shown(character));
      column += Characters.width(character);
    }
  }

  private void append(String safe) {
    text.append(safe);
    bytes += safe.getBytes(StandardCharsets.UTF_8).length;
  }
}
