package dev.rebend.replay;

import dev.rebend.kernel.Evaluator;
import dev.rebend.kernel.Value;
import dev.rebend.print.DataViews;
import dev.rebend.tensor.TensorTooLargeException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Computes values whole, to tell instances apart, to weigh them and to print them. Evidence becomes {@code {==}}. */
final class Snapshot {
  /** A value inside an instance. {@code atom} is null unless it is one. */
  record Part(Value value, Value type, Atoms.Atom atom) {}

  private static final long STEPS = 400_000;

  private final Session session;
  private final Evaluator evaluator;
  private final DataViews data;
  private final List<Value> values = new ArrayList<>();
  private final Set<Integer> floats = new LinkedHashSet<>();
  /** Null unless they are wanted. */
  private List<Part> parts;
  private long shapeHash;
  private long floatHash;
  private double weight;

  Snapshot(Session session) {
    this.session = session;
    this.evaluator = session.evaluator();
    this.data = DataViews.reducing(evaluator);
  }

  /** Of an instance's parameters; null if they are too large. */
  static Snapshot of(Attempt instance) {
    Snapshot snapshot = new Snapshot(instance.session);
    return snapshot.takeAll(instance) ? snapshot : null;
  }

  /** The data in an instance's parameters, outermost first. */
  static List<Part> partsOf(Attempt instance) {
    Snapshot snapshot = new Snapshot(instance.session);
    snapshot.parts = new ArrayList<>();
    snapshot.takeAll(instance);
    return snapshot.parts;
  }

  private boolean takeAll(Attempt instance) {
    try {
      return evaluator.budget().attempt(STEPS, () -> {
        for (Unknown parameter : instance.parameters) {
          values.add(take(parameter, parameter.type));
        }
      });
    } catch (TensorTooLargeException | Dropped unusable) {
      return false;
    }
  }

  /** The parameters' values, in order. */
  List<Value> values() {
    return values;
  }

  /** The bits of the floats that were met, in order. */
  Set<Integer> floats() {
    return floats;
  }

  /** A hash of all but the floats. */
  long shapeHash() {
    return shapeHash;
  }

  long hash() {
    return 31 * shapeHash + floatHash;
  }

  /** How complicated the values are. */
  double weight() {
    return weight;
  }

  Value take(Value value, Value type) {
    evaluator.budget().descend();
    Value taken = takeLayer(value, evaluator.head(type));
    evaluator.budget().ascend();
    return taken;
  }

  private Value takeLayer(Value delayed, Value type) {
    evaluator.budget().spend(4);
    if (type instanceof Value.Equation) {
      return Value.REFLEXIVITY;
    }
    Value value = evaluator.head(delayed);
    Atoms.Sort sort = type instanceof Value.Instance instance ? Atoms.sortOf(instance.datatype) : null;
    if (sort == Atoms.Sort.NAT && data.natural(value) instanceof Value.Natural number && number.rest == null) {
      long count = number.count.fitsLong() ? number.count.longValue() : Long.MAX_VALUE;
      return notePart(number, type, new Atoms.Atom(sort, count));
    } else if (sort == Atoms.Sort.CHAR && value instanceof Value.Construction character
        && data.word(character.fields[0]) instanceof Value.Word code) {
      return notePart(character.constructor.of(code), type, new Atoms.Atom(sort, Integer.toUnsignedLong(code.bits)));
    } else if (sort != null && data.word(value) instanceof Value.Word word) {
      return notePart(word, type, new Atoms.Atom(sort, Integer.toUnsignedLong(word.bits)));
    } else if (type instanceof Value.Instance instance
        && evaluator.literals().open(value) instanceof Value.Construction built) {
      notePart(built, type, null);
      mix(built.constructor.index());
      weight += built.constructor.index() / 1000.0 + (built.fields.length > 0 ? 1 : 0);
      Value[] fields = session.claims().fieldTypes(instance, built.constructor, built.fields);
      for (int i = 0; i < fields.length; i++) {
        fields[i] = take(built.fields[i], fields[i]);
      }
      return built.constructor.of(fields);
    }
    if (delayed instanceof Unknown unknown && !(value instanceof Value.StandIn)) {
      notePlan(unknown);
    }
    return value;
  }

  private Value notePart(Value value, Value type, Atoms.Atom atom) {
    if (atom != null) {
      note(atom);
    }
    if (parts != null) {
      parts.add(new Part(value, type, atom));
    }
    return value;
  }

  /** A function or a type is told by the choices that made it. */
  private void notePlan(Unknown unknown) {
    for (Plan part : unknown.plan.all()) {
      if (part.choice instanceof Atoms.Atom atom) {
        note(atom);
      } else if (part.choice != null) {
        mix(System.identityHashCode(part.choice instanceof Record ? part.choice.getClass() : part.choice));
        weight += 0.5;
      }
    }
  }

  private void note(Atoms.Atom atom) {
    weight += Atoms.weight(atom);
    if (atom.sort() == Atoms.Sort.F32) {
      floats.add((int) atom.bits());
      floatHash = scramble(floatHash, atom.bits());
    } else {
      mix(atom.bits());
    }
  }

  private void mix(long part) {
    shapeHash = scramble(shapeHash, part);
  }

  private static long scramble(long hash, long part) {
    return Long.rotateLeft((hash + part + 1) * 0x9E37_79B9_7F4A_7C15L, 29);
  }
}
