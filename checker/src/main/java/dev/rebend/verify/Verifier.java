package dev.rebend.verify;

import dev.rebend.kernel.Budget;
import dev.rebend.kernel.Context;
import dev.rebend.kernel.DeclarationChecker;
import dev.rebend.kernel.Evaluator;
import dev.rebend.kernel.Global;
import dev.rebend.kernel.Observer;
import dev.rebend.kernel.Term;
import dev.rebend.kernel.TypeError;
import dev.rebend.kernel.Value;
import dev.rebend.load.Program;
import dev.rebend.load.Unit;
import dev.rebend.print.Spelling;
import dev.rebend.report.Diagnostic;
import dev.rebend.source.SourceError;
import dev.rebend.source.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;

/**
 * Checks every unit of a program, in parallel and each as if those before it had passed. {@link Verification} then
 * settles what a failure blocks.
 */
public final class Verifier {
  static final String INTERNAL_ERROR = "internal-error";
  /** A near name or a goal costs a pass over all that is in scope, so a flood of them would take quadratic time. */
  static final int MOST_EXPLAINED = 100;
  private static final Global[] NO_NAMES = {};

  private final Program program;
  private final boolean useNatives;
  private final Spelling spelling;
  private final Theorems theorems = new Theorems();
  private final AtomicInteger running = new AtomicInteger();

  public Verifier(Program program, boolean useNatives) {
    this.program = program;
    this.useNatives = useNatives;
    this.spelling = Spellings.ofReport(program);
  }

  public Verification verify(Workers workers) {
    return verify(workers, null);
  }

  /** Leaves out the units that a cache, which may be null, knows to pass. */
  public Verification verify(Workers workers, CheckCache cache) {
    List<Unit> units = program.units();
    UnitResult[] results = new UnitResult[units.size()];
    for (Unit unit : units) {
      if (!unit.isRead()) {
        results[unit.position()] = UnitResult.failed(unit.error() == null ? null : diagnostic(unit, unit.error()));
        if (unit.global() != null) {
          unit.global().fail();
        }
      } else if (cache != null && cache.hasPassed(unit)) {
        results[unit.position()] = UnitResult.FROM_CACHE;
      }
    }
    workers.forEach(units.size(), position -> {
      if (results[position] == null) {
        running.incrementAndGet();
        results[position] = checkUnlessCrowded(units.get(position));
        running.decrementAndGet();
      }
    });
    for (Unit unit : units) {
      if (results[unit.position()] == null) {
        results[unit.position()] = checkUnlessCrowded(unit);
      }
    }
    return new Verification(program, results, theorems);
  }

  /** Null if memory ran out while other units were using some, so that this one is tried again alone. */
  private UnitResult checkUnlessCrowded(Unit unit) {
    UnitResult result = null;
    Budget.Resource lacking = null;
    try {
      result = check(unit);
    } catch (Budget.Exhausted exhausted) {
      lacking = exhausted.resource();
    } catch (StackOverflowError overflow) {
      lacking = Budget.Resource.DEPTH;
    } catch (OutOfMemoryError full) {
      lacking = Budget.Resource.MEMORY;
    } catch (RuntimeException bug) {
      // Terms that are ill typed, and whose own turn has not come, can take evaluation where it does not expect to be.
      result = UnitResult.failed(diagnostic(unit, new SourceError(INTERNAL_ERROR, unit.span(),
          "rebend failed here: " + bug, "if this is the only error, please report it with the file")));
    }
    if (lacking == Budget.Resource.MEMORY && running.get() > 1) {
      return null;
    }
    if (lacking != null) {
      result = UnitResult.failed(diagnostic(unit, program.limits().exceeded(lacking, unit.span())));
    }
    if (result.error() != null) {
      unit.global().fail();
    }
    return result;
  }

  private UnitResult check(Unit unit) {
    Evaluator evaluator = Evaluator.at(unit.position(), program.literals(), program.limits().newBudget(), useNatives);
    Remarks remarks = new Remarks(unit);
    DeclarationChecker checker = new DeclarationChecker(evaluator, remarks);
    boolean inBody = false;
    try {
      if (unit.hasSignature()) {
        checker.checkSignature(unit.global());
      }
      if (unit.hasBody()) {
        inBody = true;
        checker.checkBody(unit.global());
      }
    } catch (TypeError error) {
      Explanation explanation =
          new Explanation(evaluator, program.moduleOf(error.span()), error.span(), error.context());
      return UnitResult.failed(explanation.of(error).in(nameOf(unit)), explanation.nameHint(error), inBody);
    }
    return UnitResult.passed(remarks.warnings(evaluator), Arrays.asList(checker.mentions().toArray(NO_NAMES)));
  }

  private Diagnostic diagnostic(Unit unit, SourceError error) {
    return Diagnostics.of(error).in(nameOf(unit));
  }

  private String nameOf(Unit unit) {
    return unit.global() == null ? null : spelling.of(unit.global());
  }

  static Diagnostics todo(Span span) {
    return Diagnostics.warning("todo", span, "`?TODO` leaves the program open");
  }

  /** Gathers the warnings of one unit: the goal of each {@code ?TODO}, and erased evidence that is circular. */
  private final class Remarks implements Observer {
    private record Goal(Value type, Context context) {}

    private final Unit unit;
    private final Map<Span, Goal> goals = new LinkedHashMap<>();
    private final Map<Span, Global> circular = new LinkedHashMap<>();

    Remarks(Unit unit) {
      this.unit = unit;
    }

    @Override
    public void checking(Term term, Value goal, Context context) {
      if (term instanceof Term.Hole && goals.size() < MOST_EXPLAINED) {
        goals.putIfAbsent(term.span(), new Goal(goal, context));
      }
    }

    @Override
    public void citesWithoutBody(Term.Reference reference, BooleanSupplier descends) {
      if (theorems.givesEvidence(reference.global()) && !descends.getAsBoolean()) {
        circular.putIfAbsent(reference.span(), reference.global());
      }
    }

    List<Diagnostic> warnings(Evaluator evaluator) {
      if (unit.todos().isEmpty() && circular.isEmpty()) {
        return List.of();
      }
      List<Diagnostic> warnings = new ArrayList<>();
      for (Span span : unit.todos()) {
        Goal goal = goals.get(span);
        warnings.add((goal == null ? todo(span)
            : new Explanation(evaluator, unit.module(), span, goal.context).ofTodo(goal.type)).in(nameOf(unit)));
      }
      for (Map.Entry<Span, Global> citation : circular.entrySet()) {
        Global cited = citation.getValue();
        String what = cited == unit.global() ? "its own def, on arguments that are not smaller"
            : "`" + Spellings.in(unit.module()).of(cited) + "`, which " + (cited.isDefinedBefore(Integer.MAX_VALUE)
                ? "is only proven further down" : "is an open law");
        warnings.add(Diagnostics.warning("circular-evidence", citation.getKey(), "erased evidence cites " + what)
            .hint("erased code is not checked for termination, so this proves nothing; `rebend replay` tests it")
            .in(nameOf(unit)));
      }
      return warnings;
    }
  }
}
