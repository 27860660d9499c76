package dev.rebend;

import dev.rebend.kernel.Budget;
import dev.rebend.kernel.DeclarationChecker;
import dev.rebend.kernel.Evaluator;
import dev.rebend.kernel.Global;
import dev.rebend.kernel.Observer;
import dev.rebend.kernel.Problem;
import dev.rebend.kernel.Term;
import dev.rebend.kernel.Terms;
import dev.rebend.kernel.TypeError;
import dev.rebend.kernel.Value;
import dev.rebend.load.Program;
import dev.rebend.load.Sources;
import dev.rebend.print.Printer;
import dev.rebend.print.Spelling;
import dev.rebend.replay.Primitives;
import dev.rebend.report.Diagnostic;
import dev.rebend.report.Entry;
import dev.rebend.report.Severity;
import dev.rebend.report.Verdict;
import dev.rebend.source.SourceError;
import dev.rebend.source.Span;
import dev.rebend.tensor.TensorTooLargeException;
import dev.rebend.verify.Diagnostics;
import dev.rebend.verify.Explanation;
import dev.rebend.verify.Spellings;
import dev.rebend.verify.Verification;
import dev.rebend.verify.Verifier;
import dev.rebend.verify.Workers;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

/** Checks a program and evaluates one term in it. A program that is only open or unsafe can still be evaluated. */
final class TermRun {
  private final Options options;
  private final boolean symbolic;
  private Program program;

  TermRun(Options options, boolean symbolic) {
    this.options = options;
    this.symbolic = symbolic;
  }

  Evaluation run(Path file, String text, Workers workers) {
    try {
      program = options.loader().load(file, options.reference);
    } catch (Sources.Unreadable unreadable) {
      Entry entry = EntryRun.unreadable(file, unreadable);
      return new Evaluation(null, entry.diagnostics(), entry.exitCode());
    }
    Verification verification = new Verifier(program, options.useNative).verify(workers);
    List<Diagnostic> errors =
        verification.diagnostics().stream().filter(diagnostic -> diagnostic.severity() == Severity.ERROR).toList();
    if (!errors.isEmpty()) {
      return new Evaluation(null, errors, verification.verdicts().contains(Verdict.REJECTED) ? 1 : 3);
    }
    try {
      return evaluate(program.readTerm(text));
    } catch (SourceError error) {
      return failed(Diagnostics.of(error), error.code().equals(SourceError.LIMIT) ? 3 : 1);
    }
  }

  private Evaluation evaluate(Term term) {
    Span span = term.span();
    Evaluator checking =
        Evaluator.at(Integer.MAX_VALUE, program.literals(), program.limits().newBudget(), options.useNative);
    try {
      check(term, new DeclarationChecker(checking, new Observer() {}));
      Evaluator evaluator = symbolic ? checking : new Primitives(program, options.useNative).evaluator();
      // The normal form of a def is its case tree.
      Value value = evaluator.delay(term instanceof Term.Reference name && name.global().body() != null
          ? name.global().body() : term, null);
      Spelling spelling = symbolic ? Spelling.BY_PATH : Spellings.in(program.termScope());
      Printer printer = new Printer(evaluator, spelling, Printer.Style.NORMAL, List.of());
      return new Evaluation(printer.print(value), List.of(), 0);
    } catch (TypeError error) {
      Explanation explanation = new Explanation(checking, program.termScope(), error.span(), error.context());
      Supplier<String> nameHint = explanation.nameHint(error);
      return failed(nameHint == null ? explanation.of(error) : explanation.of(error).hint(nameHint.get()), 1);
    } catch (Budget.Exhausted exhausted) {
      throw program.limits().exceeded(exhausted.resource(), span);
    } catch (TensorTooLargeException tooLarge) {
      throw new SourceError(SourceError.LIMIT, span, tooLarge.getMessage());
    } catch (StackOverflowError overflow) {
      throw program.limits().exceeded(Budget.Resource.DEPTH, span);
    } catch (OutOfMemoryError full) {
      throw program.limits().exceeded(Budget.Resource.MEMORY, span);
    }
  }

  /**
   * A pasted counterexample has no type of its own, and its {@code {==}} may hold only with real floats. So neither
   * is an error; but then at least its names must exist.
   */
  private void check(Term term, DeclarationChecker checker) {
    try {
      checker.checkTerm(new Global("", program.entry().origin()), term);
    } catch (TypeError error) {
      boolean isTolerated = error.problem() instanceof Problem.NotEqual
          || (error.problem() instanceof Problem.NoOwnType(Term untyped) && untyped == term);
      if (!isTolerated) {
        throw error;
      }
      requireNames(term);
    }
  }

  private static void requireNames(Term term) {
    String unknown = term instanceof Term.Reference name && name.global().type() == null ? name.global().name()
        : term instanceof Term.Instance type && type.datatype().type() == null ? type.datatype().name()
        : term instanceof Term.Construct built && built.constructor().datatype() == null ? built.constructor().name()
        : null;
    if (unknown != null) {
      throw new SourceError("unknown-name", term.span(), "`" + unknown + "` is not declared");
    }
    for (Term part : Terms.parts(term)) {
      requireNames(part);
    }
  }

  private static Evaluation failed(Diagnostics error, int exitCode) {
    return new Evaluation(null, List.of(error.in(null)), exitCode);
  }
}
