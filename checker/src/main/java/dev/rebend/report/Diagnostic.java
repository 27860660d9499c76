package dev.rebend.report;

import java.util.List;

/**
 * One error or warning. What does not apply is null, or an empty list.
 *
 * @param code a stable name for the kind of fault
 * @param definition the declaration that it belongs to, spelled as the entry would
 * @param line from 1; null when the fault has no place in the file
 * @param column from 1, in code points
 * @param endColumn just past the fault's last character on that line
 * @param excerpt the source line
 * @param details labelled terms, such as {@code expected} and {@code found}, in the order to show them
 * @param context the variables in scope with their types, outermost first
 * @param notes other places that matter
 */
public record Diagnostic(Severity severity, String code, String message, String definition, String file, Integer line,
    Integer column, Integer endColumn, Excerpt excerpt, List<Detail> details, List<Detail> context, List<Note> notes,
    String hint) {
  /** A source line, or the part of a long one that starts at {@code firstColumn}. */
  public record Excerpt(String text, int firstColumn) {}

  /** A term, or a variable's type, with what it is called. */
  public record Detail(String label, String text) {}

  /** A remark on another place. */
  public record Note(String message, String file, int line, int column) {}

  public Diagnostic withHint(String text) {
    return new Diagnostic(severity, code, message, definition, file, line, column, endColumn, excerpt, details, context,
        notes, text);
  }
}
