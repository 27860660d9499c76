package dev.rebend.verify;

import dev.rebend.kernel.Global;
import dev.rebend.load.Dependencies;
import dev.rebend.load.Program;
import dev.rebend.load.Unit;
import dev.rebend.print.Spelling;
import dev.rebend.report.Diagnostic;
import dev.rebend.report.Status;
import dev.rebend.report.Verdict;
import dev.rebend.source.SourceError;
import dev.rebend.source.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** W4, W6: the status of each declaration and the verdict, settled from the results of the units. */
public final class Verification {
  private final Program program;
  private final UnitResult[] results;
  private final Theorems theorems;
  private final Spelling spelling;
  private final Map<Global, Status> ownFailures = new HashMap<>();
  /** For each declaration, the first that it reaches of those that failed, are open, or are unsafe: perhaps itself. */
  private final Map<Global, Global> failedBy;
  private final Map<Global, Global> openBy;
  private final Map<Global, Global> unsafeBy;
  private final Map<Global, Integer> failurePositions = new HashMap<>();
  private final Set<Global> soundSignatures = new HashSet<>();
  private final Map<Global, Global> blockers = new HashMap<>();
  private final Set<Global> cached = new HashSet<>();
  private final Set<Verdict> applying = EnumSet.of(Verdict.VERIFIED);
  private final List<Diagnostic> diagnostics = new ArrayList<>();
  private int nameSearches;

  Verification(Program program, UnitResult[] results, Theorems theorems) {
    this.program = program;
    this.results = results;
    this.theorems = theorems;
    this.spelling = Spellings.ofReport(program);
    failedBy = spread(failures(), Dependencies::of);
    openBy = spread(opens(), Dependencies::of);
    unsafeBy = spread(unsafes(), unit -> results[unit.position()].mentions());
    for (SourceError error : program.errors()) {
      reportError(Diagnostics.of(error).in(null));
    }
    // W1: all files are read before anything is checked.
    for (Unit unit : program.units()) {
      if (unit.error() != null) {
        settleError(unit);
      }
    }
    for (Unit unit : program.units()) {
      settle(unit);
    }
    if (!failedBy.isEmpty() && !applying.contains(Verdict.UNDECIDED)) {
      applying.add(Verdict.REJECTED);
    }
  }

  public Program program() {
    return program;
  }

  public Theorems theorems() {
    return theorems;
  }

  /** Every verdict that applies; the first is the program's. */
  public Set<Verdict> verdicts() {
    return applying;
  }

  public List<Diagnostic> diagnostics() {
    return diagnostics;
  }

  public Status statusOf(Global global) {
    return ownFailures.containsKey(global) ? ownFailures.get(global)
        : failedBy.containsKey(global) ? Status.BLOCKED
        : openBy.containsKey(global) || program.isReferenceLaw(global) ? Status.OPEN
        : unsafeBy.containsKey(global) ? Status.UNSAFE : Status.VERIFIED;
  }

  /** The other declaration that a status comes from, or null. */
  public Global causeOf(Global global) {
    Global cause = ownFailures.containsKey(global) ? null
        : failedBy.getOrDefault(global, openBy.getOrDefault(global, unsafeBy.get(global)));
    while (blockers.containsKey(cause)) {
      cause = blockers.get(cause);
    }
    return cause == global ? null : cause;
  }

  UnitResult resultOf(Unit unit) {
    return results[unit.position()];
  }

  public boolean isCached(Global global) {
    return cached.contains(global);
  }

  /** Whether a declaration's type, and all that the type reaches, has been checked. */
  public boolean hasSoundSignature(Global global) {
    return !failedBy.containsKey(global)
        || (soundSignatures.contains(global)
        && Dependencies.ofSignature(global).stream().noneMatch(failedBy::containsKey));
  }

  /** A law whose fill could not be read has failed, and is not open. */
  private boolean awaitsProof(Global global) {
    return global.isOpenLaw() && !global.hasFailed() && !program.isReferenceLaw(global);
  }

  private boolean hasFailed(Unit unit) {
    return !unit.isRead() || results[unit.position()].error() != null;
  }

  /** What could not be read comes first, as everything is checked after that. */
  private List<Global> failures() {
    List<Global> unread = new ArrayList<>();
    List<Global> failed = new ArrayList<>();
    for (Unit unit : program.units()) {
      if (unit.global() != null && hasFailed(unit)) {
        failurePositions.merge(unit.global(), unit.isRead() ? unit.position() : -1, Math::min);
        (unit.isRead() ? failed : unread).add(unit.global());
        if (unit.blocker() != null) {
          blockers.put(unit.global(), unit.blocker());
        }
      }
    }
    unread.addAll(failed);
    return unread;
  }

  private List<Global> opens() {
    List<Global> open = new ArrayList<>();
    for (Unit unit : program.units()) {
      Global global = unit.global();
      if (global != null && (!unit.todos().isEmpty() || awaitsProof(global))) {
        open.add(global);
        applying.add(Verdict.OPEN);
      }
    }
    return open;
  }

  private List<Global> unsafes() {
    List<Global> unsafe = new ArrayList<>();
    for (Unit unit : program.units()) {
      if (unit.global() != null && unit.global().isUnsafeItself()) {
        unsafe.add(unit.global());
      }
      for (Global mentioned : results[unit.position()].mentions()) {
        if (mentioned.isUnsafe()) {
          unsafe.add(mentioned);
        }
      }
    }
    return unsafe;
  }

  /** Maps each declaration that reaches one of the sources to the first such source. */
  private Map<Global, Global> spread(List<Global> sources, Function<Unit, Collection<Global>> uses) {
    Map<Global, Global> reached = new HashMap<>();
    if (sources.isEmpty()) {
      return reached;
    }
    Map<Global, List<Global>> users = new HashMap<>();
    for (Unit unit : program.units()) {
      for (Global used : uses.apply(unit)) {
        users.computeIfAbsent(used, _ -> new ArrayList<>()).add(unit.global());
      }
    }
    for (Global source : sources) {
      Deque<Global> unvisited = new ArrayDeque<>(List.of(source));
      while (!unvisited.isEmpty()) {
        Global next = unvisited.pop();
        if (reached.putIfAbsent(next, source) == null) {
          unvisited.addAll(users.getOrDefault(next, List.of()));
        }
      }
    }
    return reached;
  }

  private void settle(Unit unit) {
    Global global = unit.global();
    UnitResult result = results[unit.position()];
    if (!result.cached()) {
      cached.remove(global);
    } else if (unit.hasSignature()) {
      cached.add(global);
    }
    if (global == null || !unit.isRead()) {
      return;
    }
    if (failedBy.containsKey(global) && unit.hasSignature() && (result.error() == null || result.failedInBody())) {
      soundSignatures.add(global);
    }
    if (!followsFailure(unit)) {
      if (result.error() != null) {
        settleError(unit);
      }
      diagnostics.addAll(result.warnings());
    }
    if (!global.origin().trusted()) {
      warn(unit, global);
    }
  }

  /** Whether a unit reaches something that failed before it, so that its own errors would only be follow-on errors. */
  private boolean followsFailure(Unit unit) {
    if (!failedBy.containsKey(unit.global())) {
      return false;
    }
    for (Global used : Dependencies.of(unit)) {
      if (failedBy.containsKey(used) && failurePositions.get(failedBy.get(used)) < unit.position()) {
        return true;
      }
    }
    return failurePositions.getOrDefault(unit.global(), unit.position()) < unit.position() && unit.hasBody();
  }

  private void settleError(Unit unit) {
    UnitResult result = results[unit.position()];
    boolean searches = result.nameHint() != null && ++nameSearches <= Verifier.MOST_EXPLAINED;
    reportError(searches ? result.error().withHint(result.nameHint().get()) : result.error());
    if (unit.global() != null) {
      ownFailures.putIfAbsent(unit.global(), result.isUndecided() ? Status.UNDECIDED : Status.REJECTED);
    }
  }

  private void reportError(Diagnostic error) {
    diagnostics.add(error);
    applying.add(UnitResult.isUndecided(error) ? Verdict.UNDECIDED : Verdict.REJECTED);
  }

  private void warn(Unit unit, Global global) {
    if (unit.hasSignature() && awaitsProof(global)) {
      warn("open-law", global.span(), global, "the law `" + spelling.of(global) + "` has no proof");
    }
    Global unsafe = unsafeBy.get(global);
    if (unsafe != null) {
      applying.add(Verdict.UNSAFE);
      if (unit.hasBody() && global.isUnsafeItself()) {
        warn("unsafe", unit.span(), global,
            "`" + spelling.of(global) + "` is " + (global.isUnsafe() ? "marked unsafe" : "a foreign def"));
      } else if (unsafe.origin().trusted() && results[unit.position()].mentions().contains(unsafe)) {
        warn("unsafe", unit.span(), global,
            "`" + spelling.of(global) + "` relies on Base's unsafe `" + unsafe.name() + "`");
      }
    }
    for (Span row : unit.unreachableCases()) {
      warn("unreachable-case", row, global, "this case can never be reached, so it is not checked");
    }
    for (Span literal : unit.stringsWithReturns()) {
      warn("carriage-return", literal, global, "this string spans a CRLF line end, so it holds a `\\r`");
    }
  }

  private void warn(String code, Span span, Global global, String message) {
    diagnostics.add(Diagnostics.warning(code, span, message).in(spelling.of(global)));
  }
}
