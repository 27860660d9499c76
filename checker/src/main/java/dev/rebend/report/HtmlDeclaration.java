package dev.rebend.report;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** One declaration's row on the page, which opens to its statement, replay, proof and dependencies. */
final class HtmlDeclaration {
  private static final int DEEPEST_NESTING = 16;

  private final Definition definition;
  private final HtmlParts parts;

  HtmlDeclaration(Definition definition, HtmlParts parts) {
    this.definition = definition;
    this.parts = parts;
  }

  static boolean needsAttention(Definition definition) {
    return toneOf(definition) != Tone.GOOD;
  }

  /** The worse of what checking and replay say. */
  private static Tone toneOf(Definition definition) {
    Tone replayed = definition.replay() == null ? null : Tone.of(definition.replay().outcome());
    if (definition.isTestedOnly()) {
      return Objects.requireNonNullElse(replayed, Tone.WARN);
    }
    Tone checked = Tone.of(definition.status());
    return replayed == Tone.BAD || (replayed == Tone.WARN && checked == Tone.GOOD) ? replayed : checked;
  }

  /** The script reads the row's classes and its {@code data-} attributes. */
  void write(Markup rows) {
    Markup row = rows.add("details", "declaration" + (definition.isLaw() ? " law" : "")
        + (definition.isTheorem() ? " theorem" : "") + (needsAttention(definition) ? " attention" : ""))
        .set("id", parts.idOf(definition.name())).set("data-tone", HtmlParts.classOf(toneOf(definition)));
    summary(row.add("summary"));
    Markup fields = row.add("dl");
    Proof proof = definition.proof();
    if (proof != null && proof.statement() != null) {
      HtmlParts.field(definition.isTheorem() ? "statement" : "type", fields).add("pre").text(proof.statement());
    }
    HtmlParts.field("declared at", fields).add("span", "place")
        .text(Phrases.place(definition.file(), definition.line(), null));
    if (definition.cause() != null) {
      parts.name(definition.cause(), HtmlParts.field(
          definition.status() + (definition.status() == Status.BLOCKED ? " by" : " through"), fields));
    }
    if (definition.binds() != null) {
      parts.name(definition.binds(), HtmlParts.field("binds", fields));
    }
    if (definition.replay() != null) {
      replay(definition.replay(), fields);
    }
    if (proof != null) {
      proof(proof, fields);
      row.set("data-uses",
          proof.uses().stream().map(parts::idOf).filter(Objects::nonNull).collect(Collectors.joining(" ")));
    }
  }

  private void summary(Markup summary) {
    summary.add("span", "kind").text(definition.kind());
    summary.add("code", "title").text(definition.name());
    Replay replay = definition.replay();
    if (replay != null && replay.instances() > 0) {
      summary.add("span", "quiet brief").text(Phrases.count(replay.instances(), "instance")
          + (replay.branches().size() > 1 ? ", " + replay.branchesRun() + "/" + replay.branches().size() + " branches"
              : ""));
    }
    if (definition.evidence() == Evidence.ERASED) {
      HtmlParts.badge(Tone.WARN, "erased evidence", summary);
    }
    if (definition.isTestedOnly()) {
      HtmlParts.badge(Tone.PLAIN, Phrases.status(definition), summary);
    } else {
      HtmlParts.badge(Tone.of(definition.status()), definition.status(), summary);
    }
    if (replay != null) {
      HtmlParts.badge(Tone.of(replay.outcome()), replay.outcome(), summary);
    }
  }

  private void replay(Replay replay, Markup fields) {
    Markup coverage = HtmlParts.field("replay", fields).text(replay.outcome() + ": " + Phrases.coverage(definition));
    if (replay.branches().size() > 1) {
      Markup table = coverage.add("table", "branches");
      for (Replay.Branch branch : replay.branches()) {
        Markup row = table.add("tr");
        row.add("td").add("meter").set("max", Math.max(1, replay.instances())).set("value", branch.runs());
        row.add("td", branch.runs() == 0 ? "runs warn" : "runs")
            .text(branch.runs() == 0 ? "not run" : Phrases.count(branch.runs(), "run"));
        row.add("td").add("code").text(branch.pattern());
        row.add("td", "place").text("line " + branch.line());
      }
    }
    if (replay.hypothesis() != null) {
      HtmlParts.field("hypothesis at fault", fields).add("code").text(replay.hypothesis());
    }
    if (replay.counterexample() != null && !replay.counterexample().isEmpty()) {
      HtmlParts.terms(replay.counterexample(), HtmlParts.field("counterexample", fields).add("dl", "variables"));
    }
    Replay.Failure failure = replay.failure();
    if (failure != null) {
      HtmlParts.field("fails at", fields).text(failure.step() + " ").add("span", "place")
          .text(Phrases.place(failure.file(), failure.line(), failure.column()));
      if (failure.left() != null) {
        HtmlParts.field("left", fields).add("code").text(failure.left());
        HtmlParts.field("right", fields).add("code").text(failure.right());
      }
    }
  }

  private void proof(Proof proof, Markup fields) {
    if (!proof.steps().isEmpty()) {
      steps(proof.steps(), HtmlParts.field("proof", fields).add("ol", "steps"));
    }
    if (!proof.assumptions().isEmpty()) {
      Markup names = HtmlParts.field("rests on", fields).add("ul", "names");
      for (Proof.Assumption assumption : proof.assumptions()) {
        Markup item = names.add("li");
        item.add("span", "quiet").text(assumption.kind() + " ");
        parts.name(assumption.name(), item);
      }
    }
    if (!proof.uses().isEmpty()) {
      Markup names = HtmlParts.field("uses", fields).add("ul", "names");
      proof.uses().forEach(used -> parts.name(used, names.add("li")));
    }
  }

  private void steps(List<Proof.Step> steps, Markup outermost) {
    Deque<Markup> lists = new ArrayDeque<>(List.of(outermost));
    Markup previous = null;
    String previousGoal = null;
    for (Proof.Step step : steps) {
      int depth = Math.min(step.depth(), DEEPEST_NESTING);
      while (lists.size() - 1 > depth) {
        lists.pop();
      }
      if (lists.size() - 1 < depth && previous != null) {
        lists.push(previous.add("ol"));
      }
      previous = lists.peek().add("li");
      Markup head = previous.add("div", "step");
      head.add("span", step.kind().equals("hole") ? "move warn" : "move").text(step.kind());
      if (step.label() != null) {
        parts.name(step.label(), head);
      }
      head.add("span", "place").text(Phrases.place(step.file(), step.line(), null));
      if (step.goal() != null && !step.goal().equals(previousGoal)) {
        previous.add("code", "goal").text(step.goal());
      }
      previousGoal = step.goal();
    }
  }
}
