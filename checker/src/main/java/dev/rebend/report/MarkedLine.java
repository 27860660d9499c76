package dev.rebend.report;

/** A diagnostic's source line, cut where the fault starts and ends. */
record MarkedLine(String before, String marked, String after) {
  static MarkedLine of(Diagnostic diagnostic) {
    Diagnostic.Excerpt excerpt = diagnostic.excerpt();
    int start = offsetOf(diagnostic.column(), excerpt);
    int end = offsetOf(diagnostic.endColumn(), excerpt);
    String line = excerpt.text();
    return new MarkedLine((excerpt.firstColumn() > 1 ? "…" : "") + line.substring(0, start), line.substring(start, end),
        line.substring(end));
  }

  private static int offsetOf(int column, Diagnostic.Excerpt excerpt) {
    int length = excerpt.text().codePointCount(0, excerpt.text().length());
    return excerpt.text().offsetByCodePoints(0, Math.clamp(column - excerpt.firstColumn(), 0, length));
  }
}
