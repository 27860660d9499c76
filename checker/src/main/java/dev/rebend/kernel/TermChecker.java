package dev.rebend.kernel;

import dev.rebend.source.Span;

/** Section 9: the typing rules of terms, each in one method. What a top-level name may do is in {@link Citations}. */
final class TermChecker {
  record Inferred(Value type, Usage usage) {}

  private final Evaluator evaluator;
  private final Conversion conversion;
  private final Subtyping subtyping;
  private final Citations citations;
  private final Observer observer;
  /** W4: an unsafe def may use {@code +} at any kind. */
  private final boolean unsafe;

  TermChecker(Conversion conversion, Evaluator evaluator, Citations citations, Observer observer, boolean unsafe) {
    this.conversion = conversion;
    this.subtyping = new Subtyping(evaluator, conversion);
    this.evaluator = evaluator;
    this.citations = citations;
    this.observer = observer;
    this.unsafe = unsafe;
  }

  Usage check(Term term, Value goal, Context context) {
    evaluator.budget.spend(1);
    observer.checking(term, goal, context);
    if (hasOwnType(term)) {
      Inferred inferred = infer(term, context);
      if (!subtyping.fits(inferred.type, goal)) {
        throw new TypeError(new Problem.Mismatch(inferred.type, goal), term.span(), context);
      }
      return inferred.usage;
    }
    if (term instanceof Term.Construct || term instanceof Term.Literal) {
      return checkConstruct(term, goal, context);
    } else if (term instanceof Term.Lambda lambda) {
      return checkLambda(lambda, goal, context);
    } else if (term instanceof Term.Match match) {
      return checkMatch(match, goal, context);
    } else if (term instanceof Term.Let let) {
      return checkLet(let, goal, context);
    } else if (term instanceof Term.Rewrite rewrite) {
      return checkRewrite(rewrite, goal, context);
    } else if (term instanceof Term.Reflexivity) {
      checkReflexivity(term, goal, context);
    } else if (term instanceof Term.Hole hole) {
      checkHole(hole, goal, context);
    } else {
      checkEmptyMatch(term, goal, context);
    }
    return Usage.NONE;
  }

  private static boolean hasOwnType(Term term) {
    return term instanceof Term.Variable || term instanceof Term.Application || term instanceof Term.Reference
        || term instanceof Term.Instance || term instanceof Term.FunctionType || term instanceof Term.Equation
        || term instanceof Term.QuantityLiteral || term instanceof Term.Annotation || term instanceof Term.Kind
        || term instanceof Term.QuantType || term instanceof Term.Minimum;
  }

  Inferred infer(Term term, Context context) {
    if (term instanceof Term.Variable variable) {
      return inferVariable(variable, context);
    } else if (term instanceof Term.Application call) {
      return call.head() instanceof Term.Reference name
          ? citations.infer(name, call.arguments(), call.span(), context, this)
          : applyTo(infer(call.head(), context), call.arguments(), call.span(), context);
    } else if (term instanceof Term.Reference name) {
      return citations.infer(name, Term.NONE, name.span(), context, this);
    } else if (term instanceof Term.Instance instance) {
      return inferInstance(instance, context);
    } else if (term instanceof Term.FunctionType type) {
      return inferFunctionType(type, context);
    } else if (term instanceof Term.Equation equation) {
      return inferEquation(equation, context);
    } else if (term instanceof Term.Annotation annotation) {
      return inferAnnotation(annotation, context);
    }
    return inferSort(term, context);
  }

  /** C1. */
  private Inferred inferVariable(Term.Variable term, Context context) {
    // Looking a variable up passes all that are bound inside it.
    evaluator.budget.spend(term.index() / 4);
    Value.Variable variable = context.variable(term.index());
    if (context.hides(variable)) {
      throw new TypeError(new Problem.OpenTemplateArgument(variable), term.span(), context);
    }
    return new Inferred(variable.type, context.live() ? Usage.once(variable, term.span()) : Usage.NONE);
  }

  /** C3. */
  private Inferred inferSort(Term term, Context context) {
    if (term instanceof Term.QuantityLiteral) {
      return new Inferred(Value.QUANT, Usage.NONE);
    } else if (term instanceof Term.Minimum minimum) {
      Usage left = check(minimum.left(), Value.QUANT, context);
      return new Inferred(Value.QUANT, left.plus(check(minimum.right(), Value.QUANT, context)));
    } else if (term instanceof Term.Kind kind) {
      return new Inferred(Value.TYPE, check(kind.quantity(), Value.QUANT, context.dead()));
    } else if (term instanceof Term.QuantType) {
      return new Inferred(Value.TYPE, Usage.NONE);
    }
    throw new TypeError(new Problem.NoOwnType(term), term.span(), context);
  }

  /** C4. */
  private Inferred inferFunctionType(Term.FunctionType type, Context context) {
    Context inner = declare(type.span(), type.name(), type.quantity(), type.domain(), context.dead());
    return new Inferred(Value.TYPE, check(type.codomain(), Value.TYPE, inner));
  }

  /** Binds a name whose type is written out, and must suit its quantity. The context is dead. */
  Context declare(Span binder, String name, Quantity quantity, Term type, Context context) {
    boolean needsData = quantity == Quantity.REUSABLE && !unsafe;
    Value value = eval(type, context);
    if (needsData && hasOwnType(type)) {
      requireData(infer(type, context).type, name, value, binder, context);
    } else {
      check(type, needsData ? Value.DATA : Value.TYPE, context);
    }
    return context.bind(name, value, null, quantity);
  }

  /** C5. */
  Inferred applyTo(Inferred function, Term[] arguments, Span call, Context context) {
    Value type = function.type;
    Usage usage = function.usage;
    for (Term argument : arguments) {
      Value.FunctionType parameter = parameterOf(type, call, context);
      usage = usage.plus(check(argument, parameter.domain, context.at(parameter.quantity)));
      type = evaluator.codomain(parameter, eval(argument, context));
    }
    return new Inferred(type, usage);
  }

  Value.FunctionType parameterOf(Value type, Span call, Context context) {
    if (!(evaluator.head(type) instanceof Value.FunctionType function)) {
      throw new TypeError(new Problem.NotAFunction(type), call, context);
    }
    return function;
  }

  /** C6. */
  private Inferred inferInstance(Term.Instance instance, Context context) {
    Global datatype = instance.datatype();
    Value type = citations.typeOf(datatype, instance.span(), context);
    if (datatype.form() != Global.Form.DATATYPE) {
      throw new TypeError(new Problem.NotADatatype(datatype), instance.span(), context);
    }
    if (instance.arguments().length != datatype.arity()) {
      throw new TypeError(new Problem.ParameterCount(datatype, instance.arguments().length), instance.span(), context);
    }
    return applyTo(new Inferred(type, Usage.NONE), instance.arguments(), instance.span(), context);
  }

  /** C7. */
  private Inferred inferEquation(Term.Equation equation, Context context) {
    Context dead = context.dead();
    check(equation.type(), Value.TYPE, dead);
    Value type = eval(equation.type(), dead);
    check(equation.left(), type, dead);
    check(equation.right(), type, dead);
    return new Inferred(Value.DATA, Usage.NONE);
  }

  /** C8. */
  private Inferred inferAnnotation(Term.Annotation annotation, Context context) {
    check(annotation.type(), Value.TYPE, context.dead());
    Value type = eval(annotation.type(), context);
    return new Inferred(type, check(annotation.term(), type, context));
  }

  /** C9. */
  private Usage checkLambda(Term.Lambda lambda, Value goal, Context context) {
    Value.FunctionType type = functionGoal(lambda, goal, context);
    Quantity quantity = type.quantity;
    if (lambda.marked() && quantity == Quantity.AFFINE) {
      requireReusable(lambda.name(), type.domain, lambda.span(), context);
      quantity = Quantity.REUSABLE;
    }
    Context inner = context.bind(lambda.name(), type.domain, null, quantity);
    Value.Variable variable = inner.variable(0);
    if (context.pending() != null) {
      inner = inner.withPending(context.pending().bind(variable, type.quantity));
    }
    return check(lambda.body(), evaluator.codomain(type, variable), inner).release(variable, lambda.span(), inner);
  }

  /** C10. */
  private Usage checkLet(Term.Let let, Value goal, Context context) {
    evaluator.budget.spend((long) Budget.NODE_COST * let.siblings());
    Inferred value = infer(let.value(), context.at(let.quantity()).erasing(let.siblings()));
    if (let.quantity() == Quantity.REUSABLE) {
      requireReusable(let.name(), value.type, let.span(), context);
    }
    Context inner = context.bind(let.name(), value.type, eval(let.value(), context), let.quantity());
    return value.usage.plus(check(let.body(), goal, inner).release(inner.variable(0), let.span(), inner));
  }

  /** C10, L6. It loops on the last field, as that is where lists and literals are long. */
  private Usage checkConstruct(Term first, Value firstGoal, Context firstContext) {
    Term term = first;
    Value goal = firstGoal;
    Context context = firstContext;
    Usage usage = Usage.NONE;
    while (term instanceof Term.Construct || term instanceof Term.Literal) {
      evaluator.budget.spend(1);
      Value.Instance type = evaluator.head(goal) instanceof Value.Instance instance ? instance : null;
      if (type != null && term instanceof Term.Literal literal && evaluator.literals.hasType(literal.value(), type)) {
        return usage;
      }
      Term.Construct construct = term instanceof Term.Literal literal ? open(literal) : (Term.Construct) term;
      Constructor constructor = construct.constructor();
      requireDeclared(constructor, term.span(), context);
      if (type == null || !type.has(constructor)) {
        throw new TypeError(new Problem.WrongForm(term, goal), term.span(), context);
      }
      Term[] fields = construct.fields();
      if (fields.length != constructor.fields().size()) {
        throw new TypeError(new Problem.FieldCount(constructor, fields.length), term.span(), context);
      }
      if (fields.length == 0) {
        return usage;
      }
      Environment earlier = Environment.of(type.arguments, null);
      for (int i = 0; i < fields.length - 1; i++) {
        Constructor.Field field = constructor.fields().get(i);
        usage = usage.plus(check(fields[i], evaluator.delay(field.type(), earlier), context.at(field.quantity())));
        earlier = new Environment(eval(fields[i], context), earlier);
      }
      term = fields[fields.length - 1];
      goal = evaluator.delay(constructor.fields().getLast().type(), earlier);
      context = context.at(constructor.fields().getLast().quantity());
    }
    return usage.plus(check(term, goal, context));
  }

  private Term.Construct open(Term.Literal literal) {
    Value.Construction layer = evaluator.literals.open(literal.value());
    Term[] fields = new Term[layer.fields.length];
    for (int i = 0; i < fields.length; i++) {
      fields[i] = new Term.Literal(literal.span(), layer.fields[i]);
    }
    return new Term.Construct(literal.span(), layer.constructor, fields);
  }

  /** C11. */
  private Usage checkMatch(Term.Match match, Value goal, Context context) {
    Value.FunctionType type = functionGoal(match, goal, context);
    Constructor constructor = match.constructor();
    requireDeclared(constructor, match.span(), context);
    Value.Instance domain = scrutineeType(match, constructor, type, context);
    Context arm = context.pending() == null ? context : context.withPending(context.pending().split(constructor));
    Usage hit = check(match.hit(), evaluator.armType(type, domain, constructor), arm);
    Value.Instance others = domain.without(constructor);
    if (others.isEmpty() && !(match.miss() instanceof Term.Match)) {
      return hit;
    }
    return hit.max(check(match.miss(), type.withDomain(others), context));
  }

  /** C12. */
  private void checkEmptyMatch(Term match, Value goal, Context context) {
    Value.FunctionType function = functionGoal(match, goal, context);
    Value.Instance domain = scrutineeType(match, null, function, context);
    if (domain.isEmpty()) {
      return;
    }
    evaluator.budget.spend(context.depth());
    for (Value.Variable variable : context.variables()) {
      if (variable.quantity != Quantity.ERASED && variable.level >= context.floor()
          && evaluator.head(variable.type) instanceof Value.Instance type && type.isEmpty()) {
        return;
      }
    }
    throw new TypeError(new Problem.MissingCases(function.name, domain), match.span(), context);
  }

  private Value.Instance scrutineeType(Term match, Constructor constructor, Value.FunctionType type, Context context) {
    if (context.live() && type.quantity == Quantity.ERASED) {
      throw new TypeError(new Problem.ErasedScrutinee(type.name), match.span(), context);
    }
    if (!(evaluator.head(type.domain) instanceof Value.Instance domain)
        || (constructor != null && !domain.has(constructor))) {
      throw new TypeError(new Problem.CannotMatch(constructor, type.domain), match.span(), context);
    }
    return domain;
  }

  /** C13. */
  private void checkReflexivity(Term term, Value goal, Context context) {
    if (!(evaluator.head(goal) instanceof Value.Equation equation)) {
      throw new TypeError(new Problem.WrongForm(term, goal), term.span(), context);
    }
    if (!conversion.equal(equation.left, equation.right)) {
      throw new TypeError(new Problem.NotEqual(equation.left, equation.right), term.span(), context);
    }
  }

  /** C14: rewrites the goal from the right side of the evidence's equation to its left. */
  private Usage checkRewrite(Term.Rewrite rewrite, Value goal, Context context) {
    Inferred evidence = infer(rewrite.evidence(), context);
    if (!(evaluator.head(evidence.type) instanceof Value.Equation equation)) {
      throw new TypeError(new Problem.NotAnEquation(evidence.type), rewrite.evidence().span(), context);
    }
    Context side = context.dead().bind("_", equation.type, null, Quantity.AFFINE);
    Value towardsSide = new Value.Equation(equation.left, side.variable(0), equation.type);
    check(rewrite.motive(), Value.TYPE, side.bind(rewrite.name(), towardsSide, null, Quantity.AFFINE));
    Value before = evaluator.motive(rewrite, context.environment(), equation.right, eval(rewrite.evidence(), context));
    Value after = evaluator.motive(rewrite, context.environment(), equation.left, Value.REFLEXIVITY);
    if (!subtyping.fits(before, goal)) {
      throw new TypeError(new Problem.MotiveMismatch(before, goal, after), rewrite.span(), context);
    }
    return evidence.usage.plus(check(rewrite.body(), after, context));
  }

  /** C15. The loader counts each {@code ?TODO}, checked or not. */
  private static void checkHole(Term.Hole hole, Value goal, Context context) {
    if (!hole.isTodo()) {
      throw new TypeError(new Problem.OpenHole(hole.name(), goal), hole.span(), context);
    }
  }

  /** C16. */
  private void requireReusable(String name, Value type, Span binder, Context context) {
    if (!unsafe) {
      requireData(new Kinds(evaluator).of(type), name, type, binder, context);
    }
  }

  private void requireData(Value kind, String name, Value type, Span binder, Context context) {
    if (!subtyping.fits(kind, Value.DATA)) {
      throw new TypeError(new Problem.NotData(name, type), binder, context);
    }
  }

  private static void requireDeclared(Constructor constructor, Span span, Context context) {
    if (constructor.datatype() == null) {
      throw new TypeError(new Problem.UnknownConstructor(constructor), span, context);
    }
  }

  private Value.FunctionType functionGoal(Term term, Value goal, Context context) {
    if (!(evaluator.head(goal) instanceof Value.FunctionType type)) {
      throw new TypeError(new Problem.WrongForm(term, goal), term.span(), context);
    }
    return type;
  }

  private Value eval(Term term, Context context) {
    return evaluator.delay(term, context.environment());
  }
}
