package dev.rebend.source;

/** A stretch of a file's text, from {@code start} up to but not including {@code end}. */
public record Span(SourceFile file, int start, int end) {
  public int line() {
    return file.lineAt(start);
  }

  public int column() {
    return file.columnAt(start);
  }

  public String text() {
    return file.text().substring(start, end);
  }

  public Span through(Span last) {
    return new Span(file, start, last.end);
  }
}
