package dev.rebend.verify;

import dev.rebend.report.Diagnostic;
import dev.rebend.report.Severity;
import dev.rebend.source.SourceError;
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
    this.message = part(message, 0, LONGEST_MESSAGE);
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
    int column = span.column();
    String line = span.file().line(span.line());
    int length = line.codePointCount(0, line.length());
    int skipped = length <= LONGEST_EXCERPT ? 0 : Math.max(0, column - 1 - SHOWN_BEFORE);
    int end = span.file().lineAt(span.end()) == span.line() ? span.file().columnAt(span.end()) : length + 1;
    return new Diagnostic(severity, code, message, definition, span.file().name(), span.line(), column,
        Math.max(column + 1, end), new Diagnostic.Excerpt(part(line, skipped, LONGEST_EXCERPT), skipped + 1),
        List.copyOf(details), List.copyOf(context), List.copyOf(notes), hint);
  }

  /** Counts in code points, so that no character is cut in two. */
  private static String part(String text, int skipped, int most) {
    int length = text.codePointCount(0, text.length());
    int start = text.offsetByCodePoints(0, Math.min(skipped, length));
    return length - skipped <= most
        ? text.substring(start)
        : text.substring(start, text.offsetByCodePoints(start, most)) + "…";
  }
}
