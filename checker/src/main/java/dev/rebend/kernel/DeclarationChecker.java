package dev.rebend.kernel;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Section 12: checks one declaration at its position in the program. Its methods throw {@link TypeError}, or
 * {@link Budget.Exhausted} when they cannot decide.
 */
public final class DeclarationChecker {
  private static final Observer NOBODY = new Observer() {};

  private final Evaluator evaluator;
  private final Conversion conversion;
  private final Instances instances;
  private final Observer observer;
  private final Set<Global> mentions = new HashSet<>();

  public DeclarationChecker(Evaluator evaluator, Observer observer) {
    if (evaluator.runtime != null) {
      throw new IllegalArgumentException("checking must not compute primitives");
    }
    this.evaluator = evaluator;
    this.conversion = new Conversion(evaluator);
    this.instances = new Instances(this, evaluator.budget);
    this.observer = observer;
  }

  /** W4: the types, defs and laws that are named in what has been checked, live or dead, instances included. */
  public Set<Global> mentions() {
    return mentions;
  }

  /** W2, W3: a def's or law's type, or a datatype's signature and constructors. */
  public void checkSignature(Global global) {
    TermChecker checker = checker(new Citations.Subject(global, null, null), observer);
    checker.check(global.type(), Value.TYPE, Context.DEAD);
    if (global.form() == Global.Form.DATATYPE) {
      checkConstructors(global, checker);
    }
  }

  /** Checks, as dead code, a closed term that has a type of its own. */
  public void checkTerm(Global owner, Term term) {
    checker(new Citations.Subject(owner, null, null), observer).infer(term, Context.DEAD);
  }

  /** W3. */
  private void checkConstructors(Global datatype, TermChecker checker) {
    Context parameters = Context.DEAD;
    Term rest = datatype.type();
    for (int i = 0; i < datatype.arity(); i++) {
      Term.FunctionType parameter = (Term.FunctionType) rest;
      parameters = parameters.bind(parameter.name(), eval(parameter.domain(), parameters), null, parameter.quantity());
      rest = parameter.codomain();
    }
    Value kind = eval(rest, parameters);
    while (evaluator.head(kind) instanceof Value.FunctionType further) {
      kind = evaluator.codomain(further, Value.Variable.fresh(further.name, further.domain));
    }
    if (!(evaluator.head(kind) instanceof Value.Kind)) {
      throw new TypeError(new Problem.NotAKind(kind), rest.span(), parameters);
    }
    for (Constructor constructor : datatype.constructors()) {
      Context context = parameters;
      for (Constructor.Field field : constructor.fields()) {
        if (field.quantity() == Quantity.AFFINE) {
          checker.check(field.type(), kind, context);
          context = context.bind(field.name(), eval(field.type(), context), null, Quantity.AFFINE);
        } else {
          context = checker.declare(field.span(), field.name(), field.quantity(), field.type(), context);
        }
      }
    }
  }

  /** W2, P1: the body of a def, or the fill of a law. */
  public void checkBody(Global global) {
    if (global.isForeign()) {
      checkForeign(global);
      return;
    }
    Descent descent = new Descent(evaluator, global.arity());
    TermChecker checker = checker(new Citations.Subject(global, null, descent), observer);
    Context context = new Context(null, 0, 0, true, descent.start());
    Term body = global.body();
    Value goal = evaluator.delay(global.type(), null);
    for (int i = 0; i < global.templateCount() && body instanceof Term.Lambda lambda; i++) {
      Value.FunctionType type = checker.parameterOf(goal, lambda.span(), context);
      Value.Variable constant = new Value.Variable(lambda.name(), type.domain, null, Quantity.REUSABLE, -1);
      context = context.bind(constant).withPending(context.pending().bind(constant, Quantity.ERASED));
      goal = evaluator.codomain(type, constant);
      body = lambda.body();
    }
    checker.check(body, goal, context);
  }

  /** P3: a template's body with its arguments substituted, as a def of its own. */
  void checkInstance(Global template, List<Object> key, Term[] arguments, Value type) {
    Substitution substitution = new Substitution(evaluator.budget);
    Descent descent = new Descent(evaluator, template.arity() - arguments.length);
    TermChecker checker = checker(new Citations.Subject(template, key, descent), NOBODY);
    Terms.addNames(substitution.apply(template.span(), abstracted(template.type(), arguments.length), arguments),
        mentions);
    checker.check(substitution.apply(template.span(), template.body(), arguments), type,
        new Context(null, 0, 0, true, descent.start()));
    if (template.isUnsafe()) {
      mentions.add(template);
    }
  }

  /** A template's type as a function of its {@code ~} parameters. */
  private static Term abstracted(Term type, int count) {
    if (count == 0) {
      return type;
    }
    Term.FunctionType parameter = (Term.FunctionType) type;
    return new Term.Lambda(parameter.span(), parameter.name(), false, abstracted(parameter.codomain(), count - 1));
  }

  /** W2: the type must end in Base's {@code IO(…)}, as written. */
  private static void checkForeign(Global global) {
    Term result = global.type();
    while (result instanceof Term.FunctionType || result instanceof Term.Annotation) {
      result = result instanceof Term.FunctionType function ? function.codomain() : ((Term.Annotation) result).term();
    }
    if (!(result instanceof Term.Application call && call.head() instanceof Term.Reference head
        && head.global().origin().trusted() && head.global().name().equals("IO"))) {
      throw new TypeError(new Problem.ForeignWithoutIo(global), result.span(), Context.DEAD);
    }
  }

  private TermChecker checker(Citations.Subject subject, Observer watching) {
    Citations citations = new Citations(evaluator, instances, watching, subject, mentions);
    return new TermChecker(conversion, evaluator, citations, watching, subject.global().isUnsafe());
  }

  private Value eval(Term term, Context context) {
    return evaluator.delay(term, context.environment());
  }
}
