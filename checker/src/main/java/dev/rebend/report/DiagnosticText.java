package dev.rebend.report;

import java.util.ArrayList;
import java.util.List;

/** Diagnostics for a terminal, within a fixed size. */
final class DiagnosticText {
  private static final int MOST_BYTES = 36_000;
  /** A diagnostic that has grown past this gets no more details, variables or notes. */
  private static final int MOST_BYTES_EACH = 10_000;

  private final TerminalText text;
  private int linesLeftOut;

  private DiagnosticText(boolean colour) {
    text = new TerminalText(colour);
  }

  /** Those that fit, in their order, each with a blank line after it. No warning crowds out an error. */
  static TerminalText of(List<Diagnostic> diagnostics, boolean colour) {
    TerminalText[] shown = new TerminalText[diagnostics.size()];
    List<String> leftOut = new ArrayList<>();
    int bytes = 0;
    for (Severity severity : Severity.values()) {
      int missing = 0;
      for (int i = 0; i < shown.length; i++) {
        if (diagnostics.get(i).severity() != severity) {
          continue;
        }
        TerminalText next = bytes > MOST_BYTES ? null : new DiagnosticText(colour).write(diagnostics.get(i));
        boolean first = bytes == 0;
        bytes += next == null ? 0 : next.bytes();
        if (first || bytes <= MOST_BYTES) {
          shown[i] = next;
        } else {
          missing++;
        }
      }
      if (missing > 0) {
        leftOut.add(Phrases.count(missing, "more " + severity));
      }
    }
    TerminalText all = new TerminalText(colour);
    for (TerminalText one : shown) {
      if (one != null) {
        all.addLines(one);
      }
    }
    if (!leftOut.isEmpty()) {
      all.add(Tone.STRONG, "… " + String.join(" and ", leftOut) + " left out; --format json has all").endLine();
      all.endLine();
    }
    return all;
  }

  private TerminalText write(Diagnostic diagnostic) {
    Tone tone = Tone.of(diagnostic.severity());
    text.add(Tone.STRONG, Phrases.place(diagnostic.file(), diagnostic.line(), diagnostic.column()) + ":").add(" ")
        .add(tone, diagnostic.severity() + "[" + diagnostic.code() + "]:").add(" ")
        .add(Tone.STRONG, diagnostic.message())
        .add(diagnostic.definition() == null ? "" : " (in " + diagnostic.definition() + ")").endLine();
    if (diagnostic.excerpt() != null) {
      excerpt(diagnostic, tone);
    }
    for (Diagnostic.Detail detail : diagnostic.details()) {
      labelled("  ", detail.label(), detail.text());
    }
    if (!diagnostic.context().isEmpty()) {
      text.add("  ").add(Tone.QUIET, "context:").endLine();
    }
    for (Diagnostic.Detail variable : diagnostic.context()) {
      labelled("    ", variable.label(), variable.text());
    }
    for (Diagnostic.Note note : diagnostic.notes()) {
      labelled("  ", "note", Phrases.place(note.file(), note.line(), note.column()) + ": " + note.message());
    }
    if (linesLeftOut > 0) {
      text.add("  … " + Phrases.count(linesLeftOut, "more line") + " left out").endLine();
    }
    if (diagnostic.hint() != null) {
      text.add("  ").add(Tone.STRONG, "hint:").add(" ").add(diagnostic.hint()).endLine();
    }
    text.endLine();
    return text;
  }

  private void excerpt(Diagnostic diagnostic, Tone tone) {
    MarkedLine line = MarkedLine.of(diagnostic);
    int margin = text.add(Tone.QUIET, "  | ").column();
    int start = text.addSource(line.before(), margin).column();
    int end = text.addSource(line.marked(), margin).column();
    text.addSource(line.after(), margin).endLine();
    text.add(Tone.QUIET, "  | ").padTo(start).add(tone, "^".repeat(Math.max(1, end - start))).endLine();
  }

  private void labelled(String indent, String label, String value) {
    if (text.bytes() > MOST_BYTES_EACH) {
      linesLeftOut++;
    } else {
      text.add(indent).add(Tone.QUIET, label + ":").add(" ").add(value).endLine();
    }
  }
}
