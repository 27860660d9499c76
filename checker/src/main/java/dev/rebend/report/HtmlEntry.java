package dev.rebend.report;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** One entry's part of the page. */
final class HtmlEntry {
  private static final int MOST_NAMES_UNFOLDED = 30;
  private static final int MOST_OPEN_WARNINGS = 3;

  private final Entry entry;
  private final String id;
  private final HtmlParts parts;

  HtmlEntry(Entry entry, String id) {
    this.entry = entry;
    this.id = id;
    this.parts = new HtmlParts(entry, id);
  }

  void write(Markup main, boolean isOneOfSeveral) {
    Markup article = main.add("article").set("id", id);
    if (isOneOfSeveral) {
      Markup title = article.add("h2", "entry").text(entry.file() + " ");
      HtmlParts.badge(Tone.of(entry.verdict()), entry.verdict(), title);
    }
    if (!entry.definitions().isEmpty()) {
      overview(article.add("div", "overview"));
    }
    diagnostics(article);
    if (!entry.definitions().isEmpty()) {
      declarations(article.add("section", "declarations"));
      assumptions(article.add("section"));
    }
    if (!entry.sources().isEmpty()) {
      sources(article.add("section"));
    }
  }

  private void overview(Markup overview) {
    Tally tally = new Tally(entry);
    Markup checked = tile("Declarations", overview);
    for (Status status : Status.values()) {
      figure(tally.of(status), status, Tone.of(status), checked);
    }
    if (!tally.outcomes().isEmpty()) {
      Markup replayed = tile("Theorems replayed", overview);
      for (Outcome outcome : Outcome.values()) {
        figure(tally.of(outcome), outcome, Tone.of(outcome), replayed);
      }
      coverage(overview);
    }
    Markup remarks = overview.add("p", "remark quiet");
    for (String remark : List.of(tally.erased(), tally.cached())) {
      remarks.text(remark.isEmpty() ? "" : remark + ". ");
    }
  }

  private void coverage(Markup overview) {
    List<Replay> replays =
        entry.definitions().stream().map(Definition::replay).filter(replay -> replay != null).toList();
    if (replays.stream().allMatch(replay -> replay.instances() == 0)) {
      return;
    }
    Markup tile = tile("Replay coverage", overview);
    figure(replays.stream().mapToLong(Replay::instances).sum(), "instances", Tone.PLAIN, tile);
    figure(replays.stream().mapToLong(Replay::trivial).sum(), "of them trivial", Tone.PLAIN, tile);
    int branches = replays.stream().mapToInt(replay -> replay.branches().size()).sum();
    if (branches > 0) {
      tile.add("li", "plain").text("branches run").add("b")
          .text(replays.stream().mapToInt(Replay::branchesRun).sum() + "/" + branches);
    }
  }

  private static Markup tile(String title, Markup overview) {
    Markup tile = overview.add("div", "card");
    tile.add("h3").text(title);
    return tile.add("ul", "figures");
  }

  private static void figure(long number, Object label, Tone tone, Markup tile) {
    if (number > 0) {
      tile.add("li", HtmlParts.classOf(tone)).text(label).add("b").text(number);
    }
  }

  private void diagnostics(Markup article) {
    Map<String, Replay.Failure> failures = new HashMap<>();
    for (Definition definition : entry.definitions()) {
      if (definition.replay() != null) {
        failures.put(definition.name(), definition.replay().failure());
      }
    }
    List<Diagnostic> refutations = new ArrayList<>();
    List<Diagnostic> errors = new ArrayList<>();
    List<Diagnostic> warnings = new ArrayList<>();
    for (Diagnostic diagnostic : entry.diagnostics()) {
      (diagnostic.code().equals("refuted") ? refutations : diagnostic.severity() == Severity.ERROR ? errors : warnings)
          .add(diagnostic);
    }
    cards("Errors", errors, true, Map.of(), article);
    cards("Counterexamples", refutations, true, failures, article);
    cards("Warnings", warnings, warnings.size() <= MOST_OPEN_WARNINGS, Map.of(), article);
  }

  private void cards(String title, List<Diagnostic> diagnostics, boolean open, Map<String, Replay.Failure> failures,
      Markup article) {
    if (diagnostics.isEmpty()) {
      return;
    }
    Markup section = article.add("section").add("details");
    if (open) {
      section.set("open", "");
    }
    section.add("summary").add("h2").text(title + " ").add("span", "quiet").text(diagnostics.size());
    for (Diagnostic diagnostic : diagnostics) {
      HtmlDiagnostic.write(diagnostic, diagnostic.definition() == null ? null : failures.get(diagnostic.definition()),
          parts, section);
    }
  }

  private void declarations(Markup section) {
    section.add("h2").text("Laws and declarations");
    Markup filter = section.add("div", "filter").set("hidden", "");
    filter.add("input").set("type", "search").set("placeholder", "Filter by name, file or result")
        .set("aria-label", "Filter by name, file or result");
    Markup scope = filter.add("select").set("aria-label", "What to list");
    option("law", "Laws", entry.definitions().stream().filter(Definition::isLaw).count(), scope);
    option("theorem", "Theorems", entry.definitions().stream().filter(Definition::isTheorem).count(), scope);
    option("attention", "Need attention",
        entry.definitions().stream().filter(HtmlDeclaration::needsAttention).count(), scope);
    option("declaration", "All declarations", entry.definitions().size(), scope);
    filter.add("output", "quiet");
    Map<String, List<Definition>> byFile = new LinkedHashMap<>();
    for (Definition definition : entry.definitions()) {
      byFile.computeIfAbsent(definition.file(), _ -> new ArrayList<>()).add(definition);
    }
    byFile.forEach((file, definitions) -> {
      Markup group = section.add("div", "file");
      group.add("h3").text(file);
      Markup rows = group.add("div", "rows");
      definitions.forEach(definition -> new HtmlDeclaration(definition, parts).write(rows));
    });
  }

  private static void option(String rowClass, String label, long rows, Markup select) {
    if (rows > 0) {
      select.add("option").set("value", rowClass).text(label + " (" + rows + ")");
    }
  }

  /** What all the theorems rest on, by kind. */
  private void assumptions(Markup section) {
    Map<String, Map<String, Integer>> theoremCounts = new TreeMap<>();
    for (Definition definition : entry.definitions()) {
      if (definition.isTheorem() && definition.proof() != null) {
        for (Proof.Assumption assumption : definition.proof().assumptions()) {
          theoremCounts.computeIfAbsent(assumption.kind(), _ -> new TreeMap<>())
              .merge(assumption.name(), 1, Integer::sum);
        }
      }
    }
    section.add("h2").text("Assumptions");
    Markup list = section.add("dl", "card");
    Markup prelude = HtmlParts.field("prelude", list);
    if (entry.prelude() == null) {
      prelude.text("none");
    } else {
      source(entry.prelude(), prelude);
    }
    if (entry.definitions().stream().allMatch(definition -> definition.proof() == null)) {
      HtmlParts.field("others", list).text("not known, as this report was made without its proofs");
    }
    boolean isCut = theoremCounts.remove(Proof.OMITTED) != null;
    theoremCounts.forEach((kind, counts) -> {
      Markup field = HtmlParts.field(kind, list);
      if (counts.size() > MOST_NAMES_UNFOLDED) {
        field = field.add("details");
        field.add("summary").text(Phrases.count(counts.size(), "declaration"));
      }
      Markup names = field.add("ul", "names");
      counts.forEach((name, theorems) -> {
        Markup item = names.add("li");
        parts.name(name, item);
        item.text(" ").add("span", "quiet").text(Phrases.count(theorems, "theorem"));
      });
    });
    if (isCut) {
      section.add("p", "quiet").text("Long lists were cut, so there may be more. rebend show has them whole.");
    }
  }

  private void sources(Markup section) {
    Markup details = section.add("details");
    details.add("summary").add("h2").text("Sources ").add("span", "quiet").text(entry.sources().size());
    Markup list = details.add("ul", "card sources");
    entry.sources().forEach(source -> source(source, list.add("li")));
    Entry.Timings timings = entry.timings();
    section.add("p", "quiet").text("Loaded in " + timings.loadMillis() + " ms, checked in " + timings.checkMillis()
        + " ms" + (timings.replayMillis() == null ? "." : ", replayed in " + timings.replayMillis() + " ms."));
  }

  private static void source(Entry.Source source, Markup parent) {
    parent.add("code").text(source.file());
    if (source.sha256() != null) {
      parent.text(" ").add("code", "quiet").text("sha256:" + source.sha256());
    }
  }
}
