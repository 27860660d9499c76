package dev.rebend.lock;

import dev.rebend.kernel.Global;
import dev.rebend.load.Program;
import dev.rebend.load.Sources;
import dev.rebend.load.Unit;
import dev.rebend.print.Spelling;
import dev.rebend.report.Diagnostic;
import dev.rebend.verify.Diagnostics;
import dev.rebend.verify.Spellings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Holds a program to the lock beside its entry. */
public final class LockGate {
  /** Loads the entry again, with a file of reference laws. */
  public interface Reloader {
    Program with(Path reference) throws Sources.Unreadable;
  }

  private final Lock lock;
  private final Path lockPath;
  private final Subject subject;
  /** A change that both a law and a reference law reach is told twice only if it reads differently. */
  private final Set<Diagnostic> diagnostics = new LinkedHashSet<>();

  private LockGate(Lock lock, Path lockPath, Subject subject) {
    this.lock = lock;
    this.lockPath = lockPath;
    this.subject = subject;
  }

  /** Any error among the diagnostics rejects the program. {@code entry} has its symbolic links followed. */
  public static List<Diagnostic> check(Path lockPath, Path entry, Program program, Reloader reloader) {
    Lock lock;
    try {
      lock = LockFile.read(lockPath, program.limits().maxFileBytes());
    } catch (LockFile.Unusable unusable) {
      return List.of(Diagnostics.ofFile("bad-lock", lockPath.toString(), unusable.getMessage()));
    }
    if (!isWhole(program)) {
      // It fails as it is, and what could not be read would seem to be gone.
      return List.of();
    }
    LockGate gate = new LockGate(lock, lockPath, new Subject(program, entry.getFileName().toString()));
    gate.requireEntries(entry);
    gate.compare(entry, reloader);
    gate.warnOfNewLaws();
    return List.copyOf(gate.diagnostics);
  }

  private static boolean isWhole(Program program) {
    return program.errors().isEmpty() && program.units().stream().allMatch(Unit::isRead);
  }

  /** Otherwise renaming an entry would free it of its laws. */
  private void requireEntries(Path entry) {
    for (String name : lock.entries().keySet()) {
      if (!Files.exists(entry.resolveSibling(name))) {
        diagnostics.add(Diagnostics.ofFile("law-removed", lockPath.toString(),
            "the locked entry " + name + " is gone; if this is meant, run `rebend lock`"));
      }
    }
  }

  /** An entry answers for the laws that it was locked with, and for the locked laws of every file that it loads. */
  private void compare(Path entry, Reloader reloader) {
    Lock.Entry locked = lock.entries().getOrDefault(subject.entryFile, new Lock.Entry(List.of(), null, List.of()));
    Set<String> required = new TreeSet<>(locked.laws());
    lock.laws().keySet().stream().filter(key -> subject.moduleOf(key) != null).forEach(required::add);
    diagnostics.addAll(new Comparison(lock, lockPath, subject).errorsIn(required));
    List<String> unloaded = new ArrayList<>(locked.referenceLaws());
    unloaded.removeAll(required);
    if (unloaded.isEmpty()) {
      return;
    }
    String cause = "it does not load; `rebend replay` says why";
    try {
      Program withReference = reloader.with(entry.resolveSibling(locked.reference()));
      if (isWhole(withReference)) {
        diagnostics.addAll(
            new Comparison(lock, lockPath, new Subject(withReference, subject.entryFile)).errorsIn(unloaded));
        return;
      }
    } catch (Sources.Unreadable unreadable) {
      cause = unreadable.getMessage();
    }
    diagnostics.add(Diagnostics.ofFile("law-removed", lockPath.toString(),
        "the locked laws of " + locked.reference() + " cannot be found: " + cause));
  }

  private void warnOfNewLaws() {
    Spelling spelling = Spellings.ofReport(subject.program);
    for (Global law : subject.laws()) {
      if (!lock.laws().containsKey(subject.keyOf(law))) {
        diagnostics.add(Diagnostics.warning("unlocked-law", law.span(),
            "the law `" + spelling.of(law) + "` is not in laws.lock").hint("run `rebend lock`").in(spelling.of(law)));
      }
    }
  }
}
