package dev.rebend.kernel;

import dev.rebend.kernel.TermChecker.Inferred;
import dev.rebend.source.Span;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What one body may name (C2, P2, R2), and a record of what it did name (W4). */
final class Citations {
  /**
   * The body being checked: a def's own, or with a {@code key} that of an instance of it. The descent is null in a
   * signature.
   */
  record Subject(Global global, List<Object> key, Descent descent) {
    /** P1: a template's own body, and not an instance of it. */
    boolean isTemplate() {
      return key == null && global.templateCount() > 0;
    }
  }

  private final Evaluator evaluator;
  private final Instances instances;
  private final Observer observer;
  private final Subject subject;
  private Set<Global> mentions;

  Citations(Evaluator evaluator, Instances instances, Observer observer, Subject subject, Set<Global> mentions) {
    this.evaluator = evaluator;
    this.instances = instances;
    this.observer = observer;
    this.subject = subject;
    this.mentions = mentions;
  }

  Value typeOf(Global global, Span span, Context context) {
    if (global.type() == null) {
      throw new TypeError(new Problem.UnknownName(global), span, context);
    }
    mentions.add(global);
    return evaluator.delay(global.type(), null);
  }

  /** C2: a top-level name, with the arguments that are applied directly to it. */
  Inferred infer(Term.Reference name, Term[] arguments, Span call, Context context, TermChecker checker) {
    Global global = name.global();
    if (context.live() && global.templateCount() > 0) {
      return inferTemplateCall(global, arguments, call, context, checker);
    }
    Value type = typeOf(global, name.span(), context);
    if (global.form() == Global.Form.DATATYPE) {
      if (global.arity() > 0) {
        throw new TypeError(new Problem.ParameterCount(global, 0), name.span(), context);
      }
    } else if (!context.live()) {
      if (subject.descent != null && !hasBody(global)) {
        observer.citesWithoutBody(name, () -> global == subject.global && subject.descent.descends(arguments, context));
      }
    } else if (global == subject.global) {
      requireDescent(arguments, call, context);
    } else if (!hasBody(global) && !subject.global.isUnsafe()) {
      throw new TypeError(new Problem.NoBodyYet(global), name.span(), context);
    }
    return checker.applyTo(new Inferred(type, Usage.NONE), arguments, call, context);
  }

  /** P2: a live call of a template. */
  private Inferred inferTemplateCall(Global template, Term[] arguments, Span call, Context context,
      TermChecker checker) {
    if (arguments.length < template.templateCount()) {
      throw new TypeError(new Problem.MissingTemplateArguments(template), call, context);
    }
    if (template != subject.global && !template.isDefinedBefore(evaluator.position)) {
      throw new TypeError(new Problem.NoBodyYet(template), call, context);
    }
    Term[] given = Arrays.copyOf(arguments, template.templateCount());
    Term[] rest = Terms.from(given.length, arguments);
    Value type;
    if (subject.isTemplate()) {
      // P1 instantiates nothing, so this is the only live check that the arguments get (section 14).
      type = typeAt(template, given, call, context.closed(), checker);
      if (template == subject.global) {
        requireDescent(arguments, call, context);
      }
    } else {
      // W4: an instantiated call counts as its instance, which may drop an argument.
      Set<Global> kept = mentions;
      mentions = new HashSet<>();
      type = typeAt(template, given, call, context.dead().closed(), checker);
      mentions = kept;
      List<Object> key = instances.key(template, given, call, context);
      if (key.equals(subject.key)) {
        requireDescent(rest, call, context);
      } else {
        instances.check(key, template, given, type, call, context);
      }
    }
    return checker.applyTo(new Inferred(type, Usage.NONE), rest, call, context);
  }

  /** Checks a template's {@code ~} arguments, in the given mode although their parameters are erased. */
  private Value typeAt(Global template, Term[] given, Span call, Context closed, TermChecker checker) {
    Value type = typeOf(template, call, closed);
    for (Term argument : given) {
      Value.FunctionType parameter = checker.parameterOf(type, call, closed);
      checker.check(argument, parameter.domain, closed);
      type = evaluator.codomain(parameter, evaluator.delay(argument, closed.environment()));
    }
    return type;
  }

  /** R2, W4. */
  private void requireDescent(Term[] arguments, Span call, Context context) {
    if (!subject.global.isUnsafe() && !subject.descent.descends(arguments, context)) {
      throw new TypeError(new Problem.NoDescent(subject.global), call, context);
    }
  }

  private boolean hasBody(Global global) {
    return global.isDefinedBefore(evaluator.position) || global.isForeign() || global.origin().trusted();
  }
}
