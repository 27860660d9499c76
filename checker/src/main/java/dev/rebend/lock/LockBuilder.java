package dev.rebend.lock;

import dev.rebend.explain.Propositions;
import dev.rebend.explain.Statements;
import dev.rebend.kernel.Global;
import dev.rebend.load.Dependencies;
import dev.rebend.load.Module;
import dev.rebend.load.Program;
import dev.rebend.load.Unit;
import dev.rebend.report.Diagnostic;
import dev.rebend.report.Severity;
import dev.rebend.verify.Diagnostics;
import dev.rebend.verify.Verification;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;

/** Gathers the lock of one folder from its entries. */
public final class LockBuilder {
  private static final int LONGEST_STATEMENT = 4_000;

  private final Set<String> implementation = new TreeSet<>();
  private final NavigableMap<String, Lock.Entry> entries = new TreeMap<>();
  private final NavigableMap<String, Lock.Law> laws = new TreeMap<>();
  private final NavigableMap<String, Lock.Definition> definitions = new TreeMap<>();
  private final List<Diagnostic> errors = new ArrayList<>();

  /** Adds an entry, and gives the reasons why it cannot be locked, if there are any. Its proofs need not hold. */
  public List<Diagnostic> add(String entryFile, Verification verification, Predicate<Module> isImplementation) {
    Program program = verification.program();
    Subject subject = new Subject(program, entryFile);
    if (!program.errors().isEmpty() || !program.units().stream().allMatch(Unit::isRead)
        || !subject.laws().stream().allMatch(verification::hasSoundSignature)) {
      errors.addAll(verification.diagnostics().stream().filter(found -> found.severity() == Severity.ERROR).toList());
      errors.add(Diagnostics.ofFile("cannot-lock", program.entry().source().name(),
          "nothing was locked, as the laws' statements do not all load and check"));
    } else {
      program.modules().stream().filter(isImplementation)
          .forEach(module -> implementation.add(subject.fileOf(module.origin())));
      addLaws(subject);
    }
    List<Diagnostic> found = List.copyOf(errors);
    errors.clear();
    return found;
  }

  private void addLaws(Subject subject) {
    Program program = subject.program;
    Set<Module> imported = Dependencies.closure(List.of(program.entry()), module -> module.aliases().values());
    Set<String> own = new TreeSet<>();
    Set<String> ofReference = new TreeSet<>();
    Set<Global> named = new LinkedHashSet<>();
    for (Global law : subject.laws()) {
      String key = subject.keyOf(law);
      (imported.contains(subject.moduleOf(key)) ? own : ofReference).add(key);
      laws.put(key, new Lock.Law(Statements.of(law, program, LONGEST_STATEMENT), subject.signatureOf(law),
          subject.program.isReferenceLaw(law)));
      named.addAll(Dependencies.ofSignature(law));
    }
    Set<Global> counted = new HashSet<>();
    Set<Global> reached = Dependencies.closure(named, global -> {
      if (global.form() == Global.Form.DATATYPE || Propositions.isProvenBy(global)
          || subject.isImplementation(global, implementation)) {
        return Dependencies.ofSignature(global);
      }
      counted.add(global);
      return Dependencies.of(global);
    });
    reached.forEach(global -> addDefinition(global, counted.contains(global), subject));
    if (!own.isEmpty() || !ofReference.isEmpty()) {
      entries.put(subject.entryFile, new Lock.Entry(List.copyOf(own),
          ofReference.isEmpty() ? null : subject.fileOf(program.reference().origin()), List.copyOf(ofReference)));
    }
  }

  /** Entries may fill a law that stands for a value, or leave it open, but may not fill it differently. */
  private void addDefinition(Global global, boolean bodyCounts, Subject subject) {
    boolean open = bodyCounts && global.isOpenLaw();
    Lock.Definition added = new Lock.Definition(subject.signatureOf(global),
        bodyCounts && !open ? subject.meaningOf(global) : null, open);
    Lock.Definition earlier = definitions.get(subject.keyOf(global));
    if (earlier == null || earlier.open()) {
      definitions.put(subject.keyOf(global), added);
    } else if (!open && !earlier.equals(added)) {
      errors.add(Diagnostics.error("cannot-lock", global.span(), "the entries of this folder fill `" + global.name()
          + "` differently, and laws depend on it").hint("give each entry a folder of its own").in(null));
    }
  }

  public Lock build() {
    return new Lock(Lock.VERSION, List.copyOf(implementation), entries, laws, definitions);
  }
}
