package dev.rebend.report;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** A report for people to read. */
public final class TextFormat {
  private final StringBuilder text = new StringBuilder();

  private TextFormat() {}

  public static String write(Report report) {
    return write(report, false);
  }

  public static String write(Report report, boolean colour) {
    TextFormat format = new TextFormat();
    for (Entry entry : report.entries()) {
      format.entry(entry);
    }
    return format.text.toString();
  }

  public static String write(List<Diagnostic> diagnostics) {
    return write(diagnostics, false);
  }

  public static String write(List<Diagnostic> diagnostics, boolean colour) {
    TextFormat format = new TextFormat();
    for (Diagnostic diagnostic : diagnostics) {
      format.diagnostic(diagnostic);
    }
    return format.text.toString();
  }

  private void entry(Entry entry) {
    for (Diagnostic diagnostic : entry.diagnostics()) {
      diagnostic(diagnostic);
    }
    Map<Status, Integer> statuses = new EnumMap<>(Status.class);
    Map<Outcome, Integer> outcomes = new EnumMap<>(Outcome.class);
    for (Definition definition : entry.definitions()) {
      if (definition.kind() != DefinitionKind.REFERENCE) {
        statuses.put(definition.status(), statuses.getOrDefault(definition.status(), 0) + 1);
      }
      if (definition.replay() != null) {
        outcomes.put(definition.replay().outcome(), outcomes.getOrDefault(definition.replay().outcome(), 0) + 1);
      }
    }
    text.append(entry.file()).append(": ").append(entry.verdict()).append('\n');
    counts("declarations", statuses);
    counts("theorems", outcomes);
  }

  private void counts(String what, Map<?, Integer> counts) {
    List<String> parts = new ArrayList<>();
    for (Map.Entry<?, Integer> count : counts.entrySet()) {
      parts.add(count.getValue() + " " + count.getKey());
    }
    if (!parts.isEmpty()) {
      text.append("  ").append(what).append(": ").append(String.join(", ", parts)).append('\n');
    }
  }

  private void diagnostic(Diagnostic diagnostic) {
    text.append(diagnostic.file());
    if (diagnostic.line() != null) {
      text.append(':').append(diagnostic.line()).append(':').append(diagnostic.column());
    }
    text.append(": ").append(diagnostic.severity()).append('[').append(diagnostic.code()).append("]: ")
        .append(diagnostic.message())
        .append(diagnostic.definition() == null ? "" : " (in " + diagnostic.definition() + ")")
        .append('\n');
    if (diagnostic.excerpt() != null) {
      String line = diagnostic.excerpt().text().replace('\t', ' ');
      int before = diagnostic.column() - diagnostic.excerpt().firstColumn();
      int width = Math.min(diagnostic.endColumn() - diagnostic.column(), line.length() - before);
      text.append("  | ").append(line).append("\n  | ")
          .repeat(' ', before).repeat('^', Math.max(1, width)).append('\n');
    }
    for (Diagnostic.Detail detail : diagnostic.details()) {
      text.append("  ").append(detail.label()).append(": ").append(detail.text()).append('\n');
    }
    text.append(diagnostic.context().isEmpty() ? "" : "  context:\n");
    for (Diagnostic.Detail variable : diagnostic.context()) {
      text.append("    ").append(variable.label()).append(": ").append(variable.text()).append('\n');
    }
    for (Diagnostic.Note note : diagnostic.notes()) {
      text.append("  note: ").append(note.file()).append(':').append(note.line()).append(':').append(note.column())
          .append(": ").append(note.message()).append('\n');
    }
    text.append(diagnostic.hint() == null ? "" : "  hint: " + diagnostic.hint() + "\n").append('\n');
  }
}
