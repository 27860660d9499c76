package dev.rebend.lock;

import dev.rebend.explain.Statements;
import dev.rebend.kernel.Global;
import dev.rebend.load.Dependencies;
import dev.rebend.load.Module;
import dev.rebend.print.Spelling;
import dev.rebend.report.Diagnostic;
import dev.rebend.source.Span;
import dev.rebend.verify.Diagnostics;
import dev.rebend.verify.Spellings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds where one program departs from some of the laws of a lock. */
final class Comparison {
  private static final String HINT = "if this is meant, run `rebend lock` and have its change to laws.lock reviewed";
  private static final int LONGEST_STATEMENT = 800;
  private static final int MOST_LAWS_NAMED = 12;

  private final Lock lock;
  private final Path lockPath;
  private final Subject subject;
  private final Spelling spelling;
  private final List<Diagnostic> errors = new ArrayList<>();
  private final Map<Global, List<Global>> users = new HashMap<>();
  /** For each name in a statement, the laws that have it. */
  private final Map<Global, List<Global>> lawsNaming = new LinkedHashMap<>();

  Comparison(Lock lock, Path lockPath, Subject subject) {
    this.lock = lock;
    this.lockPath = lockPath;
    this.subject = subject;
    this.spelling = Spellings.ofReport(subject.program);
  }

  List<Diagnostic> errorsIn(Collection<String> lawKeys) {
    lawKeys.forEach(this::compareLaw);
    String unrecorded = null;
    for (Global global : Dependencies.closure(lawsNaming.keySet(), this::follow)) {
      Lock.Definition locked = lock.definitions().get(subject.keyOf(global));
      if (locked == null) {
        unrecorded = subject.keyOf(global);
      } else if (changeOf(global, locked) instanceof String change) {
        reportChange(global, change);
      }
    }
    // Only what has changed can name something new.
    if (unrecorded != null && errors.isEmpty()) {
      errors.add(Diagnostics.ofFile("bad-lock", lockPath.toString(),
          LockFile.damaged(lockPath, "it lacks " + unrecorded + ", which a locked law reaches").getMessage()));
    }
    return errors;
  }

  /** A def with the law's statement will do, as it has to be proven just the same. */
  private void compareLaw(String key) {
    Lock.Law locked = lock.laws().get(key);
    Global law = subject.find(key);
    if (law == null) {
      Module module = subject.moduleOf(key);
      Span top = new Span((module == null ? subject.program.entry() : module).source(), 0, 0);
      errors.add(Diagnostics.error("law-removed", top, "the locked law `" + key + "` is "
          + (module == null ? "no longer imported" : "gone")).detail("locked", locked.statement()).hint(HINT).in(null));
      return;
    }
    String name = spelling.of(law);
    if (!subject.signatureOf(law).equals(locked.signature())) {
      errors.add(Diagnostics.error("law-changed", law.span(), "the statement of the locked law `" + name + "` changed")
          .detail("locked", locked.statement())
          .detail("now", law.type() == null ? "unreadable" : Statements.of(law, subject.program, LONGEST_STATEMENT))
          .hint(HINT).in(name));
    } else if (subject.program.isReferenceLaw(law) && !locked.tested()) {
      errors.add(Diagnostics.error("law-changed", law.span(),
          "`" + name + "` was locked as a law to prove, and is now a reference law, which is only tested")
          .hint(HINT).in(name));
    }
    Dependencies.ofSignature(law).forEach(used -> lawsNaming.computeIfAbsent(used, _ -> new ArrayList<>()).add(law));
  }

  /** The lock, and not the program, says which bodies count. */
  private Set<Global> follow(Global global) {
    Lock.Definition locked = lock.definitions().get(subject.keyOf(global));
    Set<Global> used = locked != null && locked.meaning() == null ? Dependencies.ofSignature(global)
        : Dependencies.of(global);
    used.forEach(name -> users.computeIfAbsent(name, _ -> new ArrayList<>()).add(global));
    return used;
  }

  /** Null if there is none. */
  private String changeOf(Global global, Lock.Definition locked) {
    if (global.form() == Global.Form.UNDECLARED) {
      return "is gone";
    }
    if (!subject.signatureOf(global).equals(locked.signature())) {
      return global.form() == Global.Form.DATATYPE ? "changed" : "changed its type";
    }
    if (global.isOpenLaw() && !subject.program.isReferenceLaw(global)) {
      // The program is open, so it does not pass.
      return null;
    }
    if (locked.open()) {
      return global.isOpenLaw() || subject.isImplementation(global, lock.implementation()) ? null
          : "was given a body";
    }
    return locked.meaning() == null || locked.meaning().equals(subject.meaningOf(global)) ? null : "changed its body";
  }

  private void reportChange(Global global, String change) {
    Set<Global> affected = new LinkedHashSet<>();
    for (Global user : Dependencies.closure(List.of(global), used -> users.getOrDefault(used, List.of()))) {
      affected.addAll(lawsNaming.getOrDefault(user, List.of()));
    }
    List<String> names = affected.stream().map(spelling::of).sorted().limit(MOST_LAWS_NAMED).toList();
    boolean isBase = global.origin().trusted() && global.origin().isRoot();
    Span place = global.span() != null ? global.span() : affected.iterator().next().span();
    errors.add(Diagnostics.error("specification-changed", place, (isBase ? "Base's `" : "`") + spelling.of(global)
        + "` " + change + ", and with it the meaning of " + String.join(", ", names)
        + (affected.size() > names.size() ? " and " + (affected.size() - names.size()) + " more" : ""))
        .hint(isBase ? "lock and check with the same prelude; see --base" : HINT)
        .in(global.origin().trusted() || global.span() == null ? null : spelling.of(global)));
  }
}
