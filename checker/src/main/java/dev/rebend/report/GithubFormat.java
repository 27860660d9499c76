package dev.rebend.report;

import java.util.StringJoiner;

/** Workflow commands that GitHub Actions turns into annotations. */
final class GithubFormat {
  private GithubFormat() {}

  static String write(Report report) {
    StringBuilder lines = new StringBuilder();
    for (Diagnostic finding : Gate.findings(report)) {
      lines.append("::").append(finding.severity()).append(' ').append(properties(finding)).append("::")
          .append(escapeData(message(finding))).append('\n');
    }
    // The runner looks for commands in every line, so this one has none of the users' text.
    return lines + "rebend " + report.command() + ": " + report.verdict()
        + (report.entries().size() > 1 ? " (" + Tally.verdicts(report) + ")" : "") + "\n";
  }

  private static String properties(Diagnostic finding) {
    StringJoiner properties = new StringJoiner(",").add("file=" + escapeProperty(finding.file()));
    if (finding.line() != null) {
      properties.add("line=" + finding.line()).add("endLine=" + finding.line())
          .add("col=" + finding.column()).add("endColumn=" + finding.endColumn());
    }
    return properties.add("title=" + escapeProperty("rebend: " + finding.code())).toString();
  }

  private static String message(Diagnostic finding) {
    StringBuilder message = new StringBuilder(Phrases.explanation(finding));
    for (Diagnostic.Note note : finding.notes()) {
      message.append("\nnote: ").append(Phrases.place(note.file(), note.line(), note.column())).append(": ")
          .append(note.message());
    }
    return message.toString();
  }

  private static String escapeData(String text) {
    return Characters.shownKeepingLayout(text).replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A");
  }

  private static String escapeProperty(String text) {
    return escapeData(text).replace(":", "%3A").replace(",", "%2C");
  }
}
