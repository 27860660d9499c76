package dev.rebend.explain;

import dev.rebend.kernel.Context;
import dev.rebend.kernel.DeclarationChecker;
import dev.rebend.kernel.Evaluator;
import dev.rebend.kernel.Global;
import dev.rebend.kernel.Observer;
import dev.rebend.kernel.Term;
import dev.rebend.kernel.Value;
import dev.rebend.print.Printer;
import dev.rebend.print.Spelling;
import java.util.IdentityHashMap;

/** The goal that each term of a body met, found by checking the body again. */
final class Goals implements Observer {
  private static final long STEPS_FOR_A_TYPE = 100_000;

  private record Goal(Value type, Context context) {}

  private final IdentityHashMap<Term, Goal> goals = new IdentityHashMap<>();
  private final Evaluator evaluator;
  private final Spelling spelling;

  Goals(Global global, Evaluator evaluator, Spelling spelling) {
    this.evaluator = evaluator;
    this.spelling = spelling;
    try {
      new DeclarationChecker(evaluator, this).checkBody(global);
    } catch (RuntimeException | StackOverflowError failure) {
      // The check proper has reported this. The goals up to here are what there is to show.
    }
  }

  @Override
  public void checking(Term term, Value goal, Context context) {
    goals.putIfAbsent(term, new Goal(goal, context));
  }

  boolean wasReached(Term term) {
    return goals.containsKey(term);
  }

  /** A rewrite's evidence and a let's value meet no goal, so a call there is given the type that it has. */
  void infer(Term part, Term whole) {
    if (!(goals.get(whole) instanceof Goal outer)) {
      return;
    }
    Term head = part instanceof Term.Application call ? call.head() : part;
    Term[] arguments = part instanceof Term.Application call ? call.arguments() : Term.NONE;
    Value[] type = {null};
    if (head instanceof Term.Reference name && name.global().type() != null) {
      evaluator.budget().aside(STEPS_FOR_A_TYPE, () -> type[0] = resultOf(name.global(), arguments, outer.context));
    }
    goals.putIfAbsent(part, new Goal(type[0], outer.context));
  }

  private Value resultOf(Global callee, Term[] arguments, Context context) {
    Value type = evaluator.delay(callee.type(), null);
    for (Term argument : arguments) {
      if (!(evaluator.head(type) instanceof Value.FunctionType function)) {
        return null;
      }
      type = evaluator.codomain(function, evaluator.delay(argument, context.environment()));
    }
    return type;
  }

  /** Null if it is not known. */
  String textOf(Term term, int length) {
    Goal goal = goals.get(term);
    return goal == null || goal.type == null ? null
        : new Printer(evaluator, spelling, Printer.Style.FOLDED, goal.context.variables()).abridge(goal.type, length);
  }
}
