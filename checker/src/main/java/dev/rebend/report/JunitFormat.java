package dev.rebend.report;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** JUnit XML: a suite for each entry, with a case for each theorem and each other declaration that fails. */
final class JunitFormat {
  /** How a case ends, with the element that says so. */
  private enum Ending {
    PASSED(null), FAILURE("failure"), ERROR("error"), SKIPPED("skipped");

    private final String tag;

    Ending(String tag) {
      this.tag = tag;
    }
  }

  private record Result(Ending ending, String type, String message) {
    static final Result PASSED = new Result(Ending.PASSED, null, null);
  }

  private record Case(String name, String file, Integer line, Result result, String output) {}

  private JunitFormat() {}

  static String write(Report report) {
    Markup suites = Markup.root("testsuites").set("name", "rebend " + report.command());
    List<Case> all = new ArrayList<>();
    long allMillis = 0;
    for (Entry entry : report.entries()) {
      List<Case> cases = cases(entry);
      Entry.Timings timings = entry.timings();
      long millis =
          timings.loadMillis() + timings.checkMillis() + Objects.requireNonNullElse(timings.replayMillis(), 0L);
      Markup suite = totals(cases, millis, suites.add("testsuite").set("name", entry.file()));
      suite.add("properties").add("property").set("name", "verdict").set("value", entry.verdict());
      cases.forEach(testCase -> writeCase(testCase, suite.add("testcase").set("classname", entry.file())));
      all.addAll(cases);
      allMillis += millis;
    }
    return totals(all, allMillis, suites).toXml();
  }

  private static List<Case> cases(Entry entry) {
    Map<String, List<Diagnostic>> unclaimed = new LinkedHashMap<>();
    for (Diagnostic finding : Gate.findings(entry)) {
      unclaimed.computeIfAbsent(Objects.requireNonNullElse(finding.definition(), finding.file()),
          _ -> new ArrayList<>()).add(finding);
    }
    List<Case> cases = new ArrayList<>();
    for (Definition definition : entry.definitions()) {
      List<Diagnostic> findings = Objects.requireNonNullElse(unclaimed.remove(definition.name()), List.of());
      Result failure = firstFailure(findings);
      if (failure != null || definition.isTheorem()) {
        String coverage = definition.replay() == null ? ""
            : definition.replay().outcome() + ": " + Phrases.coverage(definition) + "\n";
        cases.add(new Case(definition.name(), definition.file(), definition.line(),
            failure != null ? failure : resultOf(definition, entry), TextFormat.write(findings, false) + coverage));
      }
    }
    unclaimed.forEach((name, findings) -> {
      Result failure = firstFailure(findings);
      if (failure != null) {
        Diagnostic first = findings.getFirst();
        cases.add(new Case(name, first.file(), first.line(), failure, TextFormat.write(findings, false)));
      }
    });
    // CI systems take a report without cases for a broken run.
    return cases.isEmpty() ? List.of(new Case(entry.file(), entry.file(), null, Result.PASSED, "")) : cases;
  }

  /** Null if there are only warnings. */
  private static Result firstFailure(List<Diagnostic> findings) {
    for (Diagnostic finding : findings) {
      if (finding.severity() == Severity.ERROR) {
        boolean notJudged = List.of("limit", "internal-error", "unreadable-entry").contains(finding.code());
        return new Result(notJudged ? Ending.ERROR : Ending.FAILURE, finding.code(), finding.message());
      }
    }
    return null;
  }

  /** For a theorem with no error of its own. */
  private static Result resultOf(Definition theorem, Entry entry) {
    Status status = theorem.status();
    boolean allowed = theorem.isTestedOnly() || (status == Status.UNSAFE && entry.exitCode() != 1);
    if (status != Status.VERIFIED && !allowed) {
      return new Result(status == Status.BLOCKED ? Ending.SKIPPED : Ending.FAILURE, status.toString(),
          Phrases.status(theorem));
    }
    if (theorem.replay() == null) {
      return theorem.isTestedOnly() ? new Result(Ending.SKIPPED, null, "not replayed") : Result.PASSED;
    }
    Outcome outcome = theorem.replay().outcome();
    return outcome == Outcome.CONFIRMED ? Result.PASSED
        : new Result(outcome == Outcome.REFUTED ? Ending.FAILURE : Ending.SKIPPED, outcome.toString(),
            outcome + ": " + Phrases.coverage(theorem));
  }

  private static void writeCase(Case testCase, Markup element) {
    element.set("name", testCase.name()).set("file", testCase.file());
    if (testCase.line() != null) {
      element.set("line", testCase.line());
    }
    Result result = testCase.result();
    if (result.ending() == Ending.FAILURE || result.ending() == Ending.ERROR) {
      element.add(result.ending().tag).set("type", result.type()).set("message", result.message())
          .text(testCase.output());
      return;
    }
    if (result.ending() == Ending.SKIPPED) {
      element.add(result.ending().tag).set("message", result.message());
    }
    if (!testCase.output().isEmpty()) {
      element.add("system-out").text(testCase.output());
    }
  }

  private static Markup totals(List<Case> cases, long millis, Markup element) {
    return element.set("tests", cases.size()).set("failures", count(cases, Ending.FAILURE))
        .set("errors", count(cases, Ending.ERROR)).set("skipped", count(cases, Ending.SKIPPED))
        .set("time", BigDecimal.valueOf(millis, 3));
  }

  private static long count(List<Case> cases, Ending ending) {
    return cases.stream().filter(testCase -> testCase.result().ending() == ending).count();
  }
}
