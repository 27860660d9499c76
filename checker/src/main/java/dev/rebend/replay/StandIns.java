package dev.rebend.replay;

import dev.rebend.kernel.Constructor;
import dev.rebend.kernel.Environment;
import dev.rebend.kernel.Evaluator;
import dev.rebend.kernel.Global;
import dev.rebend.kernel.Quantity;
import dev.rebend.kernel.Term;
import dev.rebend.kernel.Value;
import dev.rebend.print.Printer;
import dev.rebend.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Values of function types. A function on data is a constant, a function of Base, or a match whose arms are such
 * functions again, so it prints as a term. A hypothesis about all arguments is tested on samples.
 */
final class StandIns {
  private enum Form { CONSTANT, IDENTITY, MATCH }

  private static final int SAMPLES = 10;
  private static final int DEEPEST_MATCH = 9;

  private final Unknown unknown;
  private final Expansion expansion;
  private final Session session;
  private final Evaluator evaluator;
  private final Span span;

  StandIns(Unknown unknown, Expansion expansion) {
    this.unknown = unknown;
    this.expansion = expansion;
    this.session = unknown.attempt.session;
    this.evaluator = session.evaluator();
    this.span = new Span(session.library().program().entry().source(), 0, 0);
  }

  Value function(Value.FunctionType type) {
    Value domain = evaluator.head(type.domain);
    boolean takesData = (domain instanceof Value.Instance instance && !instance.isEmpty())
        || (domain instanceof Value.FunctionType && !session.claims().carriesEquation(domain));
    if (!takesData || Claims.mentionsVariable(type.codomain, 0)) {
      return forAll(type);
    }
    Value result = evaluator.codomain(type, Value.REFLEXIVITY);
    List<Object> options = new ArrayList<>(List.of(Form.CONSTANT));
    if (session.claims().isSameType(domain, result)) {
      options.add(Form.IDENTITY);
    }
    if (domain instanceof Value.Instance && type.quantity != Quantity.ERASED && unknown.depth < DEEPEST_MATCH) {
      options.add(Form.MATCH);
    }
    options.addAll(session.library().functionsOf(type, session.claims()));
    SplittableRandom random = expansion.random();
    Object choice = expansion.choose(options, true, options::contains, _ ->
        options.contains(Form.MATCH) && random.nextInt(100) < 55 ? Form.MATCH
            : options.get(random.nextInt(options.size())),
        Object.class);
    if (choice instanceof Global function) {
      return evaluator.delay(new Term.Reference(span, function), null);
    }
    return switch ((Form) choice) {
      case CONSTANT -> new Value.Lambda("_", variable(1), new Environment(unknown.part(0, unknown.name, result), null));
      case IDENTITY -> new Value.Lambda("x", variable(0), null);
      case MATCH -> match((Value.Instance) domain, result);
    };
  }

  private Value match(Value.Instance domain, Value result) {
    List<Constructor> constructors = domain.datatype.constructors();
    Environment parameters = Environment.of(domain.arguments, new Environment(result, null));
    Term term = new Term.EmptyMatch(span);
    Environment arms = null;
    for (int i = 0; i < constructors.size(); i++) {
      List<Constructor.Field> fields = constructors.get(i).fields();
      Term armType = variable(fields.size() + domain.arguments.length);
      for (Constructor.Field field : fields.reversed()) {
        armType = new Term.FunctionType(span, field.quantity(), field.name(), field.type(), armType);
      }
      arms = new Environment(unknown.part(i, unknown.name, evaluator.delay(armType, parameters)), arms);
      term = new Term.Match(span, constructors.get(constructors.size() - 1 - i), variable(i), term);
    }
    return evaluator.delay(term, arms);
  }

  /** The claim must hold at each sample. It is tested again wherever the proof applies it. */
  private Value forAll(Value.FunctionType type) {
    int count = unknown.whole != null && unknown.whole.value instanceof ForAll ? SAMPLES / 3 : SAMPLES;
    Session.Samples samples = session.samples(type.domain, count, Math.max(2, count - 2),
        new SplittableRandom(unknown.depth));
    if ((!samples.areAll() || samples.restOnSampling()) && !isPartOfSampled()) {
      unknown.attempt.sampled.add(unknown);
    }
    for (int i = 0; i < samples.values().size(); i++) {
      unknown.part(i, unknown.name, evaluator.codomain(type, samples.values().get(i)));
    }
    return new ForAll(type);
  }

  private boolean isPartOfSampled() {
    for (Unknown whole = unknown.whole; whole != null; whole = whole.whole) {
      if (unknown.attempt.sampled.contains(whole)) {
        return true;
      }
    }
    return false;
  }

  private Term variable(int index) {
    return new Term.Variable(span, index);
  }

  /** The evidence for a sampled hypothesis, or a dependent function. Its result is made when it is applied. */
  private final class ForAll extends Value.StandIn implements Printer.Described {
    private final Value.FunctionType type;

    ForAll(Value.FunctionType type) {
      this.type = type;
    }

    @Override
    protected Value apply(Value argument) {
      Value result = evaluator.head(evaluator.codomain(type, argument));
      if (result instanceof Value.Equation) {
        return Value.REFLEXIVITY;
      }
      Value found = session.witness(result, new SplittableRandom(0));
      if (found == null) {
        throw new Dropped("a sampled hypothesis fails where the proof uses it");
      }
      return found;
    }

    @Override
    public Value description() {
      Value result = evaluator.head(evaluator.codomain(type, Value.Variable.fresh(type.name, type.domain)));
      return new Value.Lambda(type.name, variable(1), new Environment(result instanceof Value.FunctionType inner
          ? new ForAll(inner)
          : evaluator.delay(result instanceof Value.Equation ? new Term.Reflexivity(span) : new Term.Hole(span, "TODO"),
          null),
          null));
    }
  }
}
