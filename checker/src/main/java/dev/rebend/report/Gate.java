package dev.rebend.report;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What a CI system is told. It knows only errors and warnings, so whatever fails the run must be an error there. */
final class Gate {
  private Gate() {}

  /** Open laws, holes and unsafe defs are only warned of, but give a verdict that fails. */
  private static boolean fails(Entry entry, Diagnostic diagnostic) {
    return diagnostic.severity() == Severity.ERROR
        || (entry.exitCode() == 1 && Set.of("open-law", "todo", "unsafe").contains(diagnostic.code()));
  }

  /** The diagnostics of all entries, each once, with at least one error for every entry that fails. */
  static List<Diagnostic> findings(Report report) {
    Set<Diagnostic> findings = new LinkedHashSet<>();
    for (Entry entry : report.entries()) {
      findings.addAll(findings(entry));
    }
    return List.copyOf(findings);
  }

  static List<Diagnostic> findings(Entry entry) {
    List<Diagnostic> findings = new ArrayList<>();
    for (Diagnostic diagnostic : entry.diagnostics()) {
      findings.add(fails(entry, diagnostic) ? asError(diagnostic) : diagnostic);
    }
    if (entry.exitCode() != 0 && findings.stream().noneMatch(finding -> finding.severity() == Severity.ERROR)) {
      findings.add(new Diagnostic(Severity.ERROR, "verdict", "the verdict is " + entry.verdict(), null, entry.file(),
          null, null, null, null, List.of(), List.of(), List.of(), null));
    }
    return findings;
  }

  private static Diagnostic asError(Diagnostic warning) {
    return new Diagnostic(Severity.ERROR, warning.code(), warning.message(), warning.definition(), warning.file(),
        warning.line(), warning.column(), warning.endColumn(), warning.excerpt(), warning.details(), warning.context(),
        warning.notes(), warning.hint());
  }
}
