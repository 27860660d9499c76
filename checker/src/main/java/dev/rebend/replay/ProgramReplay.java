package dev.rebend.replay;

import dev.rebend.kernel.Budget;
import dev.rebend.kernel.Global;
import dev.rebend.load.Unit;
import dev.rebend.report.Diagnostic;
import dev.rebend.report.Outcome;
import dev.rebend.report.Replay;
import dev.rebend.report.Verdict;
import dev.rebend.source.Span;
import dev.rebend.verify.CheckCache;
import dev.rebend.verify.Diagnostics;
import dev.rebend.verify.Verification;
import dev.rebend.verify.Workers;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;

/** Replays the theorems of one program. Replay is testing: it can worsen a verdict, and never improves one. */
public final class ProgramReplay {
  private final Verification verification;
  private final ReplaySettings settings;
  private final Library library;
  private final Map<Global, Binding> bindingsByLaw = new LinkedHashMap<>();
  private final Map<Global, List<Binding>> bindingsByDef = new HashMap<>();
  private final Map<Global, Replay> results = new ConcurrentHashMap<>();
  private final Set<Verdict> verdicts = EnumSet.noneOf(Verdict.class);
  private final List<Diagnostic> diagnostics = new ArrayList<>();

  private ProgramReplay(Verification verification, ReplaySettings settings) {
    this.verification = verification;
    this.settings = settings;
    this.library = new Library(verification, settings);
  }

  /** The cache may be null. {@code progress} is told how many theorems are done, and of how many. */
  public static ProgramReplay run(Verification verification, ReplaySettings settings, CheckCache cache, Workers workers,
      BiConsumer<Integer, Integer> progress) {
    ProgramReplay replay = new ProgramReplay(verification, settings);
    List<Global> theorems = replay.selectTheorems();
    ReplayCache earlier = cache == null ? null : new ReplayCache(cache, replay.library, replay.bindingsByLaw.values());
    workers.forEach(theorems.size(), index -> {
      Global theorem = theorems.get(index);
      replay.results.put(theorem, earlier == null ? replay.replay(theorem) : replay.recall(theorem, earlier));
      progress.accept(replay.results.size(), theorems.size());
    });
    theorems.forEach(replay::report);
    replay.diagnostics.addAll(earlier == null ? List.of() : earlier.store());
    return replay;
  }

  public Set<Verdict> verdicts() {
    return verdicts;
  }

  public List<Diagnostic> diagnostics() {
    return diagnostics;
  }

  /** The def that a reference law binds, or null. */
  public Global boundBy(Global law) {
    return bindingsByLaw.containsKey(law) ? bindingsByLaw.get(law).function() : null;
  }

  /** Null for what was not replayed. */
  public Replay resultOf(Global theorem) {
    return results.get(theorem);
  }

  private List<Global> selectTheorems() {
    Pattern only = settings.only() == null ? null
        : Pattern.compile(Pattern.quote(settings.only()).replace("*", "\\E.*\\Q").replace("?", "\\E.\\Q"));
    List<Global> theorems = new ArrayList<>();
    for (Unit unit : verification.program().units()) {
      Global global = unit.global();
      if (global == null || !unit.hasSignature() || global.origin().trusted()
          || verification.theorems().evidenceOf(global) == null) {
        continue;
      }
      if (verification.program().isReferenceLaw(global) && verification.hasSoundSignature(global)
          && Binding.of(global) instanceof Binding binding) {
        bindingsByLaw.put(global, binding);
        bindingsByDef.computeIfAbsent(binding.function(), _ -> new ArrayList<>()).add(binding);
      }
      if (only == null || only.matcher(nameOf(global)).matches() || only.matcher(global.name()).matches()) {
        theorems.add(global);
      }
    }
    if (only != null && theorems.isEmpty()) {
      Span start = new Span(verification.program().entry().source(), 0, 0);
      String message = "no theorem's name matches `" + settings.only() + "`";
      diagnostics.add((settings.strict() ? Diagnostics.error("no-theorem", start, message)
          : Diagnostics.warning("no-theorem", start, message)).in(null));
      verdicts.add(settings.strict() ? Verdict.UNDECIDED : Verdict.VERIFIED);
    }
    return theorems;
  }

  private Replay recall(Global theorem, ReplayCache earlier) {
    String key = earlier.keyOf(theorem);
    Replay replay = earlier.find(key, theorem);
    if (replay == null) {
      replay = replay(theorem);
      earlier.add(key, replay);
    }
    return replay;
  }

  private Replay replay(Global theorem) {
    if (!verification.hasSoundSignature(theorem)) {
      return skipped("its statement does not check, or rests on something that does not");
    }
    try {
      return new TheoremReplay(theorem, library, bindingsByDef).run();
    } catch (Budget.Exhausted | StackOverflowError | OutOfMemoryError exhausted) {
      return skipped("it ran out of memory; raise --max-memory");
    } catch (Dropped dropped) {
      return skipped(dropped.getMessage());
    } catch (RuntimeException bug) {
      return skipped("rebend failed here, please report it: " + bug);
    }
  }

  private static Replay skipped(String reason) {
    return new Replay(Outcome.SKIPPED, 0, 0, 0, reason, null, List.of(), null, null, null);
  }

  private void report(Global theorem) {
    Replay replay = results.get(theorem);
    if (replay.outcome() == Outcome.CONFIRMED) {
      return;
    }
    if (verification.hasSoundSignature(theorem)) {
      diagnostics.add(Findings.of(theorem, nameOf(theorem), replay, verification.program(), settings.strict()));
    }
    verdicts.add(replay.outcome() == Outcome.REFUTED ? Verdict.REFUTED : settings.strict() ? Verdict.UNDECIDED
        : Verdict.VERIFIED);
  }

  private String nameOf(Global global) {
    return library.reportSpelling().of(global);
  }
}
