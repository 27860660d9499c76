package dev.rebend.report;

import java.util.ArrayList;
import java.util.List;

/** One declaration for people to read. */
public final class ShowFormat {
  private static final int DEEPEST_INDENT = 24;

  private final TerminalText text = new TerminalText(false);

  private ShowFormat() {}

  /** With {@code steps}, also lists the proof goal by goal. */
  public static String write(Shown shown, boolean steps) {
    ShowFormat format = new ShowFormat();
    Proof proof = shown.definition().proof();
    format.heading(shown.definition());
    for (Shown.Listing listing : shown.source()) {
      format.listing(listing);
    }
    format.list("imports", shown.imports());
    format.list("uses", proof.uses());
    format.list("used by", shown.users());
    format.assumptions(proof);
    if (steps) {
      format.steps(proof);
    }
    return format.text.toString();
  }

  private void heading(Definition definition) {
    text.add(definition.kind() + " " + definition.name() + ": " + Phrases.status(definition))
        .add(definition.evidence() == null ? "" : ", " + definition.evidence() + " evidence").endLine();
    if (definition.proof().statement() != null) {
      text.add("  ").add(definition.proof().statement()).endLine();
    }
  }

  private void listing(Shown.Listing listing) {
    text.endLine();
    text.add(Phrases.place(listing.file(), listing.firstLine(), null)).endLine();
    int digits = Integer.toString(listing.firstLine() + listing.lines().size() - 1).length();
    int number = listing.firstLine();
    for (String line : listing.lines()) {
      String label = Integer.toString(number++);
      text.padTo(2 + digits - label.length()).add(label).add(line.isEmpty() ? " |" : " | ");
      text.addSource(line, text.column()).endLine();
    }
  }

  private void assumptions(Proof proof) {
    List<String> lines = new ArrayList<>();
    for (Proof.Assumption assumption : proof.assumptions()) {
      lines.add(assumption.kind() + " " + assumption.name());
    }
    list("rests on", lines);
  }

  private void steps(Proof proof) {
    title("steps", proof.steps());
    String previousGoal = null;
    for (Proof.Step step : proof.steps()) {
      int indent = 2 + 2 * Math.min(step.depth(), DEEPEST_INDENT);
      text.padTo(indent).add(step.kind()).add(step.label() == null || step.label().isEmpty() ? "" : " " + step.label())
          .add("  (" + Phrases.place(step.file(), step.line(), null) + ")").endLine();
      if (step.goal() != null) {
        text.padTo(indent + 2).add("goal: ").add(step.goal().equals(previousGoal) ? "the same" : step.goal()).endLine();
      }
      previousGoal = step.goal();
    }
  }

  private void list(String title, List<String> items) {
    title(title, items);
    for (String item : items) {
      text.add("  ").add(item).endLine();
    }
  }

  private void title(String title, List<?> items) {
    text.endLine();
    text.add(title + (items.isEmpty() ? ": none" : ":")).endLine();
  }
}
