package dev.rebend.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A report for people to read, under 64 KB for each entry. Nearly every run ends here, so this and what it calls avoid
 * all that is linked on first use: lambdas, streams, regular expressions, format strings and pattern switches.
 */
public final class TextFormat {
  private static final int MOST_BYTES_OF_BLOCKED = 2000;
  private static final int MOST_BYTES_OF_LAWS = 12_000;
  private static final int MOST_BLOCKED_NAMES = 6;
  private static final int NAME_COLUMN = "unexercised  ".length();
  private static final int WIDEST_ALIGNED_NAME = 48;

  private final TerminalText text;
  private final boolean colour;

  private TextFormat(boolean colour) {
    this.text = new TerminalText(colour);
    this.colour = colour;
  }

  public static String write(Report report, boolean colour) {
    return new TextFormat(colour).report(report);
  }

  public static String write(List<Diagnostic> diagnostics, boolean colour) {
    return DiagnosticText.of(diagnostics, colour).toString();
  }

  private String report(Report report) {
    boolean several = report.entries().size() > 1;
    for (Entry entry : report.entries()) {
      text.addLines(DiagnosticText.of(entry.diagnostics(), colour));
      blocked(entry);
      laws(entry);
      summary(entry);
      if (several) {
        text.endLine();
      }
    }
    if (several) {
      text.add(Tone.STRONG, report.entries().size() + " entries:").add(" ")
          .add(Tone.of(report.verdict()), report.verdict().toString()).add(" (" + Tally.verdicts(report) + ")")
          .endLine();
    }
    return text.toString();
  }

  private void blocked(Entry entry) {
    Map<String, List<String>> byCause = new LinkedHashMap<>();
    for (Definition definition : entry.definitions()) {
      if (definition.status() == Status.BLOCKED) {
        String cause = Phrases.status(definition);
        byCause.putIfAbsent(cause, new ArrayList<>());
        byCause.get(cause).add(definition.name());
      }
    }
    int limit = text.bytes() + MOST_BYTES_OF_BLOCKED;
    int leftOut = 0;
    for (Map.Entry<String, List<String>> group : byCause.entrySet()) {
      TerminalText line = new TerminalText(colour);
      line.add(Tone.WARN, group.getKey() + ":").add(" ").add(Phrases.some(group.getValue(), MOST_BLOCKED_NAMES))
          .endLine();
      leftOut += addIfItFits(line, limit) ? 0 : group.getValue().size();
    }
    if (!byCause.isEmpty()) {
      endList(leftOut, "more blocked declaration");
    }
  }

  /** A line for each law that was replayed. Other theorems are only counted, as a library has hundreds of lemmas. */
  private void laws(Entry entry) {
    List<Definition> laws = new ArrayList<>();
    int widest = 0;
    for (Definition definition : entry.definitions()) {
      if (definition.replay() != null && definition.isLaw()) {
        laws.add(definition);
        widest = Math.max(widest, Math.min(definition.name().length(), WIDEST_ALIGNED_NAME));
      }
    }
    int limit = text.bytes() + MOST_BYTES_OF_LAWS;
    int leftOut = 0;
    for (Definition law : laws) {
      Outcome outcome = law.replay().outcome();
      String coverage = Phrases.coverage(law);
      TerminalText line = new TerminalText(colour);
      line.add(Tone.of(outcome), outcome.toString()).padTo(NAME_COLUMN).add(law.name());
      if (!coverage.isEmpty()) {
        line.padTo(NAME_COLUMN + widest).add("  ").add(Tone.QUIET, coverage);
      }
      line.endLine();
      leftOut += addIfItFits(line, limit) ? 0 : 1;
    }
    if (!laws.isEmpty()) {
      endList(leftOut, "more law");
    }
  }

  private boolean addIfItFits(TerminalText line, int limit) {
    boolean fits = text.bytes() + line.bytes() <= limit;
    if (fits) {
      text.addLines(line);
    }
    return fits;
  }

  private void endList(int leftOut, String noun) {
    if (leftOut > 0) {
      text.add("… " + Phrases.count(leftOut, noun) + " left out").endLine();
    }
    text.endLine();
  }

  private void summary(Entry entry) {
    text.add(Tone.STRONG, entry.file()).add(": ").add(Tone.of(entry.verdict()), entry.verdict().toString())
        .add(entry.verdict() == Verdict.UNSAFE && entry.exitCode() == 0 ? " (allowed)" : "").endLine();
    Tally tally = new Tally(entry);
    countLine("declarations: ", tally.statuses());
    countLine("theorems: ", tally.outcomes());
    countLine("", tally.erased());
    countLine("", tally.cached());
  }

  private void countLine(String label, String counts) {
    if (!counts.isEmpty()) {
      text.add("  " + label + counts).endLine();
    }
  }
}
