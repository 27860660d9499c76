package dev.rebend.replay;

import dev.rebend.kernel.Evaluator;
import dev.rebend.kernel.Value;
import dev.rebend.numeric.F32Text;
import dev.rebend.print.LiteralText;
import dev.rebend.print.Printer;
import dev.rebend.report.Replay;
import dev.rebend.source.Span;
import dev.rebend.tensor.Shapes;
import dev.rebend.tensor.Tensor;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Writes a refuted instance down, in terms that {@code rebend eval} reads. */
final class Counterexample {
  private static final int LONGEST_VALUE = 4_000;
  private static final int MOST_FLOATS = 24;
  private static final int MOST_CELLS = 1_024;
  private static final long STEPS = 5_000_000;

  private final Trial trial;
  private final Session session;
  private final Evaluator evaluator;
  private final Snapshot snapshot;

  Counterexample(Trial trial) {
    this.trial = trial;
    this.session = trial.instance().session;
    this.evaluator = session.evaluator();
    this.snapshot = new Snapshot(session);
  }

  /** An instance on one line. */
  static String describe(Attempt instance) {
    Map<String, String> values = parameters(instance, new Snapshot(instance.session));
    return values.isEmpty() ? "its statement"
        : values.entrySet().stream().map(value -> value.getKey() + " = " + value.getValue())
        .collect(Collectors.joining(", "));
  }

  Map<String, String> parameters() {
    return parameters(trial.instance(), snapshot);
  }

  private static Map<String, String> parameters(Attempt instance, Snapshot snapshot) {
    Map<String, String> values = new LinkedHashMap<>();
    for (Unknown parameter : instance.parameters) {
      String name = values.containsKey(parameter.name) ? parameter.name + "^" + values.size() : parameter.name;
      values.put(name, source(parameter, parameter.type, snapshot, instance.session));
    }
    return values;
  }

  Replay.Failure failure() {
    Refutation refutation = trial.refutation();
    Value claim = refutation.falsehood().claim();
    Value.Equation equation = evaluator.head(claim) instanceof Value.Equation sides ? sides : null;
    String left = equation == null ? null : source(equation.left, equation.type, snapshot, session);
    String right = equation == null ? null : source(equation.right, equation.type, snapshot, session);
    Span span = refutation.span();
    Library library = session.library();
    String step = refutation.byReference() == null ? refutation.step()
        : "reference law " + library.reportSpelling().of(refutation.byReference());
    return new Replay.Failure(step, library.reportSpelling().of(refutation.definition()), span.file().name(),
        span.line(),
        span.column(), session.show(claim), left, right, floats(refutation.falsehood().difference()),
        equation == null ? null : tensors(equation), trial.instance().restsOnSampling());
  }

  private static String source(Value value, Value type, Snapshot snapshot, Session session) {
    Value[] taken = {value};
    try {
      session.evaluator().budget().aside(STEPS, () -> taken[0] = snapshot.take(value, type));
      return new Printer(session.evaluator(), session.library().spelling(), Printer.Style.SOURCE, List.of())
          .abridge(taken[0], LONGEST_VALUE);
    } catch (Dropped partial) {
      return session.show(value);
    }
  }

  /** Those that differ come first. */
  private Map<String, String> floats(Equality.Difference difference) {
    Map<String, String> floats = new LinkedHashMap<>();
    for (Value side : difference == null ? List.<Value>of() : List.of(difference.left(), difference.right())) {
      if (side instanceof Value.Word word && word.isFloat) {
        floats.put(LiteralText.floatTerm(word.bits), hex(word.bits));
      }
    }
    snapshot.floats().stream().limit(MOST_FLOATS).forEach(bits -> floats.put(LiteralText.floatTerm(bits), hex(bits)));
    return floats;
  }

  private Replay.TensorMismatch tensors(Value.Equation equation) {
    Optional<Tensor> left = session.primitives().tensors().asTensor(equation.left);
    Optional<Tensor> right = session.primitives().tensors().asTensor(equation.right);
    if (left.isEmpty() || right.isEmpty()) {
      return null;
    }
    int[] a = left.get().bits();
    int[] b = right.get().bits();
    int index = Arrays.equals(left.get().dims(), right.get().dims()) ? Arrays.mismatch(a, b) : -1;
    return index < 0 ? new Replay.TensorMismatch(cells(left.get()), cells(right.get()), null, null, null)
        : new Replay.TensorMismatch(cells(left.get()), cells(right.get()),
            Arrays.stream(Shapes.coordinate(left.get().dims(), index).orElseThrow()).boxed().toList(),
            F32Text.literal(a[index]), F32Text.literal(b[index]));
  }

  private static Replay.Cells cells(Tensor tensor) {
    return new Replay.Cells(Arrays.stream(tensor.dims()).boxed().toList(),
        Arrays.stream(tensor.bits()).limit(MOST_CELLS).mapToObj(F32Text::literal).toList());
  }

  private static String hex(int bits) {
    return String.format(Locale.ROOT, "0x%08X", bits);
  }
}
