package dev.rebend;

import dev.rebend.explain.Explainer;
import dev.rebend.explain.Listings;
import dev.rebend.kernel.Global;
import dev.rebend.load.Dependencies;
import dev.rebend.load.Program;
import dev.rebend.load.Sources;
import dev.rebend.load.Unit;
import dev.rebend.print.Spelling;
import dev.rebend.report.Definition;
import dev.rebend.report.DefinitionKind;
import dev.rebend.report.Diagnostic;
import dev.rebend.report.Report;
import dev.rebend.report.Shown;
import dev.rebend.verify.Diagnostics;
import dev.rebend.verify.NearNames;
import dev.rebend.verify.Spellings;
import dev.rebend.verify.Verification;
import dev.rebend.verify.Verifier;
import dev.rebend.verify.Workers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Checks a program and describes one of its declarations. */
final class ShowRun {
  private final Options options;
  private Program program;
  private Spelling spelling;

  ShowRun(Options options) {
    this.options = options;
  }

  Lookup run(Path file, String name, Workers workers) {
    List<Global> meant;
    try {
      meant = load(file, options.reference, name);
      if (meant.isEmpty() && options.reference == null && EntryFiles.referenceOf(file, options) != null) {
        meant = load(file, EntryFiles.referenceOf(file, options), name);
      }
    } catch (Sources.Unreadable unreadable) {
      return new Lookup(null, EntryRun.unreadable(file, unreadable.getMessage()).diagnostics(),
          unreadable.isPastLimit() ? 3 : 2);
    }
    if (meant.size() != 1) {
      List<Diagnostic> errors = new ArrayList<>();
      program.errors().forEach(error -> errors.add(Diagnostics.of(error).in(null)));
      errors.add(meant.isEmpty() ? unknown(file, name) : Diagnostics.ofFile("ambiguous-name", file.toString(),
          "`" + name + "` may mean " + String.join(", ", meant.stream().map(spelling::of).toList())));
      return new Lookup(null, errors, 2);
    }
    return new Lookup(show(meant.getFirst(), new Verifier(program, options.useNative).verify(workers)), List.of(), 0);
  }

  /** Gives what the name may mean: as the report spells it, or else under an alias, or else bare. */
  private List<Global> load(Path file, Path reference, String name) throws Sources.Unreadable {
    program = options.loader().load(file, reference);
    spelling = Spellings.ofReport(program);
    Global found = declared().filter(global -> spelling.of(global).equals(name)).findFirst()
        .orElseGet(() -> program.termScope().find(name));
    if (found == null && program.prelude() != null) {
      found = program.prelude().find(name);
    }
    return found != null ? List.of(found) : declared().filter(global -> global.name().equals(name)).toList();
  }

  private Stream<Global> declared() {
    return program.units().stream().filter(unit -> unit.global() != null && unit.hasSignature()).map(Unit::global);
  }

  private Diagnostic unknown(Path file, String name) {
    List<String> known = new ArrayList<>(program.termScope().visibleGlobals());
    declared().forEach(global -> known.addAll(List.of(spelling.of(global), global.name())));
    String hint = NearNames.hint(name, known);
    return Diagnostics.ofFile("unknown-name", file.toString(),
        "no type, def or law is called `" + name + "`" + (hint == null ? "" : "; " + hint));
  }

  private Shown show(Global global, Verification verification) {
    List<Unit> units = program.units().stream().filter(unit -> unit.global() == global).toList();
    DefinitionKind kind = !units.isEmpty() ? EntryRun.kindOf(units.getFirst(), verification)
        : global.form() == Global.Form.DATATYPE ? DefinitionKind.TYPE
        : global.form() == Global.Form.LAW ? DefinitionKind.LAW : DefinitionKind.DEF;
    Global cause = verification.causeOf(global);
    Definition definition = new Definition(spelling.of(global), kind, global.span().file().name(), global.span().line(),
        verification.statusOf(global), cause == null ? null : spelling.of(cause),
        global.isPrimitive() ? null : verification.theorems().evidenceOf(global), null, null, null,
        Explainer.explain(global, verification, options.useNative));
    return new Shown(Report.SCHEMA_VERSION, definition,
        units.stream().flatMap(unit -> unit.module().imports().stream()).distinct().toList(),
        units.isEmpty() ? List.of(Listings.inPrelude(global.span()))
            : units.stream().map(unit -> Listings.of(unit.span())).toList(),
        declared().filter(user -> user != global && !user.origin().trusted() && Dependencies.of(user).contains(global))
            .map(spelling::of).sorted().toList());
  }
}
