package dev.rebend;

import dev.rebend.explain.Explainer;
import dev.rebend.kernel.Global;
import dev.rebend.load.Fingerprint;
import dev.rebend.load.Module;
import dev.rebend.load.Program;
import dev.rebend.load.Sources;
import dev.rebend.load.Unit;
import dev.rebend.lock.LockGate;
import dev.rebend.print.Spelling;
import dev.rebend.replay.ProgramReplay;
import dev.rebend.replay.ReplaySettings;
import dev.rebend.report.Definition;
import dev.rebend.report.DefinitionKind;
import dev.rebend.report.Diagnostic;
import dev.rebend.report.Entry;
import dev.rebend.report.Proof;
import dev.rebend.report.Severity;
import dev.rebend.report.Verdict;
import dev.rebend.source.SourceError;
import dev.rebend.verify.CheckCache;
import dev.rebend.verify.Diagnostics;
import dev.rebend.verify.Spellings;
import dev.rebend.verify.Verification;
import dev.rebend.verify.Verifier;
import dev.rebend.verify.Workers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** Takes one entry file from its text to its part of the report. */
final class EntryRun {
  private final Path file;
  private final Options options;
  private final Workers workers;
  private long lapStart = System.nanoTime();

  EntryRun(Path file, Options options, Workers workers) {
    this.file = file;
    this.options = options;
    this.workers = workers;
  }

  Entry run(boolean replays) {
    try {
      return verify(replays);
    } catch (Sources.Unreadable unreadable) {
      return unreadable(file, unreadable);
    } catch (OutOfMemoryError full) {
      return pastLimit(file, "ran out of memory on " + file + "; raise --max-memory");
    } catch (StackOverflowError overflow) {
      return pastLimit(file, file + " is nested too deeply; raise --max-depth");
    }
  }

  private Entry verify(boolean replays) throws Sources.Unreadable {
    Program program = options.loader().parsingAlsoOn(workers.others())
        .load(file, replays ? EntryFiles.referenceOf(file, options) : null);
    long loadMillis = lap();
    CheckCache cache = options.cache == null ? null
        : new CheckCache(options.cache, program, options.useNative, workers);
    Verification verification = new Verifier(program, options.useNative).verify(workers, cache);
    List<Diagnostic> unstored = cache == null ? List.of() : cache.store(verification);
    long checkMillis = lap();
    Set<Verdict> verdicts = EnumSet.copyOf(verification.verdicts());
    List<Diagnostic> diagnostics = new ArrayList<>(verification.diagnostics());
    for (Diagnostic departure : departuresFromLock(program)) {
      diagnostics.add(departure);
      verdicts.add(departure.severity() == Severity.ERROR ? Verdict.REJECTED : Verdict.VERIFIED);
    }
    diagnostics.addAll(unstored);
    ProgramReplay replay = null;
    if (replays) {
      ReplaySettings settings = new ReplaySettings(options.instances, options.seed, options.only, options.strict,
          options.useNative);
      replay = ProgramReplay.run(verification, settings, cache, workers, options.progress::replayed);
      verdicts.addAll(replay.verdicts());
      diagnostics.addAll(replay.diagnostics());
    }
    List<Entry.Source> sources = new ArrayList<>();
    for (Module module : program.modules()) {
      if (module != program.prelude()) {
        sources.add(sourceOf(module));
      }
    }
    return new Entry(file.toString(), verdicts.iterator().next(), exitCode(verdicts),
        program.prelude() == null ? null : sourceOf(program.prelude()), sources,
        new Entry.Timings(loadMillis, checkMillis, replays ? lap() : null), diagnostics,
        definitions(verification, replay));
  }

  private List<Diagnostic> departuresFromLock(Program program) {
    try {
      Path lock = EntryFiles.lockOf(file);
      return lock == null ? List.of() : LockGate.check(lock, file.toRealPath(), program,
          reference -> options.loader().load(file, reference));
    } catch (IOException failure) {
      return unreadable(file, "cannot read " + file + ": " + failure).diagnostics();
    }
  }

  private List<Definition> definitions(Verification verification, ProgramReplay replay) {
    Spelling spelling = Spellings.ofReport(verification.program());
    Map<Global, Proof> proofs =
        options.explain ? Explainer.explainAll(verification, options.useNative, workers) : Map.of();
    List<Unit> declaring = new ArrayList<>();
    for (Unit unit : verification.program().units()) {
      if (unit.global() != null && unit.hasSignature() && !unit.global().origin().trusted()) {
        declaring.add(unit);
      }
    }
    Definition[] definitions = new Definition[declaring.size()];
    workers.forEach(definitions.length, index -> {
      Unit unit = declaring.get(index);
      Global global = unit.global();
      Global cause = verification.causeOf(global);
      Global bound = replay == null ? null : replay.boundBy(global);
      definitions[index] = new Definition(spelling.of(global), kindOf(unit, verification), global.span().file().name(),
          global.span().line(), verification.statusOf(global), cause == null ? null : spelling.of(cause),
          verification.theorems().evidenceOf(global), bound == null ? null : spelling.of(bound),
          verification.isCached(global) ? true : null, replay == null ? null : replay.resultOf(global),
          proofs.get(global));
    });
    return List.of(definitions);
  }

  static DefinitionKind kindOf(Unit unit, Verification verification) {
    return verification.program().isReferenceLaw(unit.global()) ? DefinitionKind.REFERENCE
        : switch (unit.global().form()) {
      case DATATYPE -> DefinitionKind.TYPE;
      case LAW -> DefinitionKind.LAW;
      case DEF -> DefinitionKind.DEF;
      case BROKEN, UNDECLARED -> unit.span().text().startsWith("type") ? DefinitionKind.TYPE
          : unit.span().text().startsWith("law") ? DefinitionKind.LAW : DefinitionKind.DEF;
    };
  }

  private int exitCode(Set<Verdict> verdicts) {
    for (Verdict verdict : verdicts) {
      if (verdict != Verdict.UNSAFE || !options.allowUnsafe) {
        return verdict == Verdict.VERIFIED ? 0 : verdict == Verdict.UNDECIDED ? 3 : 1;
      }
    }
    throw new IllegalStateException("no verdict applies");
  }

  private Entry.Source sourceOf(Module module) {
    return new Entry.Source(module.source().name(),
        options.hashSources ? Fingerprint.sha256(module.source().text()) : null);
  }

  private long lap() {
    long start = lapStart;
    lapStart = System.nanoTime();
    return TimeUnit.NANOSECONDS.toMillis(lapStart - start);
  }

  static Entry unreadable(Path path, String message) {
    return failed(path, Verdict.REJECTED, 2, "unreadable-entry", message);
  }

  static Entry unreadable(Path path, Sources.Unreadable cause) {
    return cause.isPastLimit() ? pastLimit(path, cause.getMessage()) : unreadable(path, cause.getMessage());
  }

  private static Entry pastLimit(Path path, String message) {
    return failed(path, Verdict.UNDECIDED, 3, SourceError.LIMIT, message);
  }

  private static Entry failed(Path path, Verdict verdict, int exitCode, String code, String message) {
    return new Entry(path.toString(), verdict, exitCode, null, List.of(), new Entry.Timings(0, 0, null),
        List.of(Diagnostics.ofFile(code, path.toString(), message)), List.of());
  }
}
