package dev.rebend.verify;

import dev.rebend.report.Diagnostic;
import dev.rebend.report.Severity;
import dev.rebend.source.SourceError;
import dev.rebend.source.SourceFile;
import dev.rebend.source.Span;
import java.util.ArrayList;
import java.util.List;

/** Builds one {@link Diagnostic}. */
public final class Diagnostics {
  private static final int LONGEST_EXCERPT = 160;
  private static final int LONGEST_MESSAGE = 1000;
  private static final int SHOWN_BEFORE = 60;

  private final Severity severity;
  private final String code;
  private final String message;
  private final Span span;
  private final List<Diagnostic.Detail> details = new ArrayList<>();
  private final List<Diagnostic.Detail> context = new ArrayList<>();
  private final List<Diagnostic.Note> notes = new ArrayList<>();
  private String hint;

  private Diagnostics(Severity severity, String code, Span span, String message) {
    this.severity = severity;
    this.code = code;
    this.span = span;
    this.message = cut(message, LONGEST_MESSAGE);
  }

  public static Diagnostics error(String code, Span span, String message) {
    return new Diagnostics(Severity.ERROR, code, span, message);
  }

  public static Diagnostics warning(String code, Span span, String message) {
    return new Diagnostics(Severity.WARNING, code, span, message);
  }

  public static Diagnostics of(SourceError error) {
    return error(error.code(), error.span(), error.getMessage()).hint(error.hint());
  }

  /** An error about a file as a whole. */
  public static Diagnostic ofFile(String code, String file, String message) {
    return new Diagnostic(Severity.ERROR, code, message, null, file, null, null, null, null, List.of(), List.of(),
        List.of(), null);
  }

  public Diagnostics detail(String label, String text) {
    details.add(new Diagnostic.Detail(label, text));
    return this;
  }

  Diagnostics variable(String name, String type) {
    context.add(new Diagnostic.Detail(name, type));
    return this;
  }

  public Diagnostics note(String text, Span place) {
    notes.add(new Diagnostic.Note(text, place.file().name(), place.line(), place.column()));
    return this;
  }

  public Diagnostics hint(String text) {
    hint = text;
    return this;
  }

  /** {@code definition} may be null. */
  public Diagnostic in(String definition) {
    SourceFile file = span.file();
    int column = span.column();
    int lineEnd = file.endOf(span.line());
    int endColumn = file.columnAt(file.lineAt(span.end()) == span.line() ? span.end() : lineEnd);
    return new Diagnostic(severity, code, message, definition, file.name(), span.line(), column,
        Math.max(column + 1, endColumn), excerpt(column, lineEnd), List.copyOf(details), List.copyOf(context),
        List.copyOf(notes), hint);
  }

  /** Cut out around the fault without a pass over the line, as one long line may have many faults. */
  private Diagnostic.Excerpt excerpt(int column, int lineEnd) {
    String text = span.file().text();
    boolean isShort = span.file().columnAt(lineEnd) - 1 <= LONGEST_EXCERPT;
    int before = isShort ? column - 1 : Math.min(column - 1, SHOWN_BEFORE);
    int start = Math.min(text.offsetByCodePoints(span.start(), -before), lineEnd);
    // A character is at most two chars long.
    String rest = text.substring(start, Math.min(lineEnd, start + 2 * LONGEST_EXCERPT + 1));
    return new Diagnostic.Excerpt(cut(rest, LONGEST_EXCERPT), column - before);
  }

  /** Counts in code points, so that no character is cut in two. */
  private static String cut(String text, int most) {
    return text.codePointCount(0, text.length()) <= most
        ? text
        : text.substring(0, text.offsetByCodePoints(0, most)) + "…";
  }
}
