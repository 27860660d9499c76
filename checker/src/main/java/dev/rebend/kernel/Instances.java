package dev.rebend.kernel;

import dev.rebend.source.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** P3: the instances of templates that one declaration's check has reached. */
final class Instances {
  private static final int MAX_NESTING = 64;
  private static final int MAX_KEY_SIZE = 100_000;

  private final DeclarationChecker declaration;
  private final Budget budget;
  private final Set<List<Object>> unfinished = new HashSet<>();
  private final Set<List<Object>> finished = new HashSet<>();

  Instances(DeclarationChecker declaration, Budget budget) {
    this.declaration = declaration;
    this.budget = budget;
  }

  /** Instances are shared by the syntax of their arguments, binder names included. */
  List<Object> key(Global template, Term[] arguments, Span call, Context context) {
    List<Object> key = new ArrayList<>();
    key.add(template);
    for (Term argument : arguments) {
      spell(argument, 0, key, context);
    }
    if (key.size() > MAX_KEY_SIZE) {
      throw new TypeError(new Problem.EndlessInstances(template), call, context);
    }
    return key;
  }

  /** This also finds a free variable in an arm that C11 dropped unchecked. */
  private void spell(Term term, int bound, List<Object> key, Context context) {
    budget.spend(Budget.NODE_COST);
    if (term instanceof Term.Variable variable && variable.index() >= bound) {
      Problem problem = new Problem.OpenTemplateArgument(context.variable(variable.index() - bound));
      throw new TypeError(problem, term.span(), context);
    }
    Term[] parts = Terms.parts(term);
    key.add(term.getClass());
    key.add(parts.length);
    key.addAll(Terms.attributes(term));
    for (int i = 0; i < parts.length; i++) {
      spell(parts[i], bound + Terms.bindersOver(term, i), key, context);
    }
  }

  /** Checks an instance, unless that has been done. Its type is the template's at the arguments. */
  void check(List<Object> key, Global template, Term[] arguments, Value type, Span call, Context context) {
    if (finished.contains(key)) {
      return;
    }
    if (!unfinished.add(key)) {
      throw new TypeError(new Problem.InstanceCycle(template), call, context);
    }
    if (unfinished.size() > MAX_NESTING) {
      throw new TypeError(new Problem.EndlessInstances(template), call, context);
    }
    try {
      declaration.checkInstance(template, key, arguments, type);
    } catch (TypeError error) {
      throw error.inInstanceAt(call);
    }
    unfinished.remove(key);
    finished.add(key);
  }
}
