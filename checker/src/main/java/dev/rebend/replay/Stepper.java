package dev.rebend.replay;

import dev.rebend.kernel.Environment;
import dev.rebend.kernel.Evaluator;
import dev.rebend.kernel.Global;
import dev.rebend.kernel.Quantity;
import dev.rebend.kernel.Term;
import dev.rebend.kernel.Value;
import dev.rebend.report.Status;
import dev.rebend.verify.Verification;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Walks a proof on concrete values, erased parts included, and hands the claim of each step to the trial. It follows
 * the typing rules, but takes only the arms that the values select.
 */
final class Stepper {
  /** The values of the variables in scope, and their types. */
  private record Scope(Environment values, Environment types) {
    Scope bind(Value value, Value type) {
      return new Scope(new Environment(value, values), new Environment(type, types));
    }
  }

  private record Lemma(Global theorem, Value[] arguments) {}

  private record Leaf(Global theorem, Term term) {}

  private final Trial trial;
  private final Session session;
  private final Evaluator evaluator;
  private final Verification verification;
  private final SplittableRandom random;
  private final Deque<Lemma> lemmas = new ArrayDeque<>();
  private final List<Leaf> leaves = new ArrayList<>();
  private Global current;

  Stepper(Trial trial, Session session, SplittableRandom random) {
    this.trial = trial;
    this.session = session;
    this.evaluator = session.evaluator();
    this.verification = session.library().verification();
    this.random = random;
  }

  /** Walks one theorem's own proof. The lemmas that it calls are tested at their arguments, and queued. */
  void walk(Global theorem, Value[] arguments) {
    current = theorem;
    walk(theorem.body(), new Scope(null, null), evaluator.delay(theorem.type(), null), List.of(arguments),
        theorem.arity());
  }

  /** Walks the proofs of the lemmas, nearest first. */
  void walkLemmas() {
    for (Lemma lemma = lemmas.poll(); lemma != null; lemma = lemmas.poll()) {
      walk(lemma.theorem, lemma.arguments);
    }
  }

  List<Term> leavesOf(Global theorem) {
    return leaves.stream().filter(leaf -> leaf.theorem == theorem).map(Leaf::term).toList();
  }

  private void walk(Term term, Scope scope, Value type) {
    walk(term, scope, type, List.of(), -1);
  }

  /**
   * Walks a term of the given type that is applied to arguments. {@code pending} counts what the case tree has yet to
   * bind, and is negative past its leaf.
   */
  private void walk(Term term, Scope scope, Value type, List<Value> arguments, int pending) {
    evaluator.budget().spend(4);
    evaluator.budget().descend();
    if (pending == 0) {
      leaves.add(new Leaf(current, term));
    }
    if (term instanceof Term.Lambda || term instanceof Term.Match) {
      walkFunction(term, scope, type, arguments, pending);
    } else if (term instanceof Term.Let let) {
      Value valueType = infer(let.value(), scope, List.of());
      walk(let.body(), scope.bind(valueOf(let.value(), scope), valueType), type, arguments, -1);
    } else if (term instanceof Term.Rewrite rewrite) {
      if (evaluator.head(infer(rewrite.evidence(), scope, List.of())) instanceof Value.Equation equation) {
        trial.step(equation, "rewrite", current, rewrite.span(), false);
        walk(rewrite.body(), scope, evaluator.motive(rewrite, scope.values, equation.left, Value.REFLEXIVITY),
            arguments, -1);
      }
    } else if (term instanceof Term.Reflexivity) {
      trial.step(type, "{==}", current, term.span(), false);
    } else if (term instanceof Term.Construct construct) {
      walkFields(construct, scope, type);
    } else if (term instanceof Term.Application || term instanceof Term.Annotation || term instanceof Term.Reference
        || (term instanceof Term.Variable && !arguments.isEmpty())) {
      infer(term, scope, arguments);
    }
    evaluator.budget().ascend();
  }

  /** A proof that is a function, and is not applied here, is walked on a sample. */
  private void walkFunction(Term term, Scope scope, Value delayedType, List<Value> arguments, int pending) {
    if (!(evaluator.head(delayedType) instanceof Value.FunctionType type)) {
      return;
    }
    if (arguments.isEmpty()) {
      Session.Samples samples = session.claims().carriesEquation(type) ? session.samples(type.domain, 1, 0, random)
          : null;
      if (samples != null && !samples.values().isEmpty() && !samples.restOnSampling()) {
        walkFunction(term, scope, type, samples.values(), pending);
      }
      return;
    }
    Value first = arguments.getFirst();
    List<Value> rest = arguments.subList(1, arguments.size());
    if (term instanceof Term.Lambda lambda) {
      walk(lambda.body(), scope.bind(first, type.domain), evaluator.codomain(type, first), rest, pending > 0
          ? pending - 1 : -1);
    } else if (evaluator.literals().open(evaluator.head(first)) instanceof Value.Construction built
        && evaluator.head(type.domain) instanceof Value.Instance domain) {
      Term.Match match = (Term.Match) term;
      if (built.constructor != match.constructor()) {
        walk(match.miss(), scope, type, arguments, pending > 0 ? pending : -1);
        return;
      }
      List<Value> opened = new ArrayList<>(Arrays.asList(built.fields));
      opened.addAll(rest);
      walk(match.hit(), scope, evaluator.armType(type, domain, built.constructor), opened,
          pending > 0 ? pending - 1 + built.fields.length : -1);
    }
  }

  private void walkFields(Term.Construct construct, Scope scope, Value type) {
    if (construct.fields().length > 0 && evaluator.head(type) instanceof Value.Instance instance
        && instance.datatype == construct.constructor().datatype()) {
      Value[] fields = Arrays.stream(construct.fields()).map(field -> valueOf(field, scope)).toArray(Value[]::new);
      Value[] types = session.claims().fieldTypes(instance, construct.constructor(), fields);
      for (int i = 0; i < fields.length; i++) {
        walkPart(construct.fields()[i], scope, types[i], construct.constructor().fields().get(i).quantity());
      }
    }
  }

  /** An erased part without an equation is a type or an index, which has no steps. */
  private void walkPart(Term part, Scope scope, Value type, Quantity quantity) {
    if (!(part instanceof Term.Variable) && (quantity != Quantity.ERASED || session.claims().carriesEquation(type))) {
      walk(part, scope, type);
    }
  }

  /** Walks a term that has a type of its own, and gives its type once it is applied to {@code later} as well. */
  private Value infer(Term term, Scope scope, List<Value> later) {
    Term head = term instanceof Term.Application call ? call.head() : term;
    Value headType = head instanceof Term.Variable variable ? scope.types.get(variable.index())
        : head instanceof Term.Reference name ? evaluator.delay(name.global().type(), null)
        : head instanceof Term.Annotation annotation ? valueOf(annotation.type(), scope) : Value.TYPE;
    Term[] written = term instanceof Term.Application call ? call.arguments() : Term.NONE;
    List<Value> arguments = new ArrayList<>();
    Value type = headType;
    for (int i = 0; i < written.length + later.size(); i++) {
      if (!(evaluator.head(type) instanceof Value.FunctionType parameter)) {
        return Value.TYPE;
      }
      if (i < written.length) {
        walkPart(written[i], scope, parameter.domain, parameter.quantity);
      }
      arguments.add(i < written.length ? valueOf(written[i], scope) : later.get(i - written.length));
      type = evaluator.codomain(parameter, arguments.getLast());
    }
    if (head instanceof Term.Annotation annotation) {
      walk(annotation.term(), scope, headType, arguments, -1);
    } else if (head instanceof Term.Variable && !arguments.isEmpty()) {
      trial.step(type, "hypothesis", current, term.span(), true);
    } else if (head instanceof Term.Reference name && verification.theorems().evidenceOf(name.global()) != null) {
      cite(name.global(), arguments, type, term);
    }
    return type;
  }

  private void cite(Global lemma, List<Value> arguments, Value claim, Term call) {
    if (lemma.isPrimitive()) {
      return;
    }
    trial.step(claim, session.library().spelling().of(lemma), current, call.span(), false);
    Status status = verification.statusOf(lemma);
    if (lemma.body() != null && !lemma.origin().trusted() && status.compareTo(Status.OPEN) >= 0) {
      lemmas.add(new Lemma(lemma, arguments.toArray(Value.NONE)));
    }
  }

  private Value valueOf(Term term, Scope scope) {
    return evaluator.delay(term, scope.values);
  }
}
