package dev.rebend.replay;

import dev.rebend.kernel.Budget;
import dev.rebend.kernel.Evaluator;
import dev.rebend.kernel.Global;
import dev.rebend.kernel.Value;
import dev.rebend.load.Program;
import dev.rebend.numeric.F32;
import dev.rebend.numeric.F32Text;
import dev.rebend.print.DataViews;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;

/** Runs a program with real floats and the reference tensor evaluator. A call on open arguments stays stuck. */
public final class Primitives implements Evaluator.Runtime {
  /** Sees each call of a def while a program runs, before it unfolds. */
  interface CallWatcher {
    void called(Global function, Value[] arguments);
  }

  private interface Comparison {
    boolean test(int left, int right);
  }

  private static final Map<String, IntUnaryOperator> UNARY = Map.ofEntries(
      Map.entry("F32.neg", F32::neg), Map.entry("F32.abs", F32::abs), Map.entry("F32.sqrt", F32::sqrt),
      Map.entry("F32.exp", F32::exp), Map.entry("F32.log", F32::log), Map.entry("F32.log2", F32::log2),
      Map.entry("F32.log10", F32::log10), Map.entry("F32.sin", F32::sin), Map.entry("F32.cos", F32::cos),
      Map.entry("F32.tan", F32::tan), Map.entry("F32.asin", F32::asin), Map.entry("F32.acos", F32::acos),
      Map.entry("F32.atan", F32::atan), Map.entry("F32.sinh", F32::sinh), Map.entry("F32.cosh", F32::cosh),
      Map.entry("F32.tanh", F32::tanh), Map.entry("F32.floor", F32::floor), Map.entry("F32.ceil", F32::ceil),
      Map.entry("F32.trunc", F32::trunc), Map.entry("U32.to_f32", F32::fromU32));
  private static final Map<String, IntBinaryOperator> BINARY = Map.of(
      "F32.add", F32::add, "F32.sub", F32::sub, "F32.mul", F32::mul, "F32.div", F32::div, "F32.mod", F32::mod,
      "F32.pow", F32::pow, "F32.atan2", F32::atan2);
  private static final Map<String, Comparison> COMPARISONS = Map.of(
      "F32.is_eq", F32::isEq, "F32.is_ne", F32::isNe, "F32.is_lt", F32::isLt, "F32.is_le", F32::isLe,
      "F32.is_gt", F32::isGt, "F32.is_ge", F32::isGe);

  private final Evaluator evaluator;
  private final DataViews data;
  private final DataValues values;
  private final TensorPrimitives tensors;
  private final AtomicPrimitives atomics;
  private CallWatcher watcher;

  public Primitives(Program program, boolean useNatives) {
    this(program, program.limits().newBudget(), useNatives);
  }

  Primitives(Program program, Budget budget, boolean useNatives) {
    evaluator = Evaluator.running(this, program.literals(), budget, useNatives);
    data = DataViews.reducing(evaluator);
    values = new DataValues(program.prelude());
    tensors = new TensorPrimitives(evaluator, data, values, program);
    atomics = new AtomicPrimitives(evaluator, data, values);
  }

  public Evaluator evaluator() {
    return evaluator;
  }

  TensorPrimitives tensors() {
    return tensors;
  }

  /** Null stops watching. Gives the watcher so far. */
  CallWatcher watch(CallWatcher next) {
    CallWatcher previous = watcher;
    watcher = next;
    return previous;
  }

  @Override
  public Value call(Global function, Value[] arguments) {
    if (!function.isPrimitive()) {
      if (watcher != null) {
        watcher.called(function, arguments);
      }
      return null;
    }
    if (function.arity() == 0) {
      return null;
    }
    evaluator.budget().descend();
    Value result = !function.origin().isRoot() ? tensors.call(function.name(), arguments)
        : function.name().startsWith("Array.atomic.") ? atomics.call(function, arguments)
        : floats(function.name(), function.arity(), arguments);
    evaluator.budget().ascend();
    return result;
  }

  private Value floats(String name, int arity, Value[] arguments) {
    if (name.equals("F32.from_nat")) {
      Value.Natural number = data.natural(arguments[0]);
      return number.rest != null ? null : new Value.Word(true, F32.fromNat(number.count));
    }
    if (name.equals("F32.read")) {
      return data.text(arguments[0]) instanceof int[] codes ? read(codes) : null;
    }
    Value.Word a = data.word(arguments[0]);
    Value.Word b = a == null || arity < 2 ? null : data.word(arguments[1]);
    if (b != null) {
      return BINARY.containsKey(name) ? new Value.Word(true, BINARY.get(name).applyAsInt(a.bits, b.bits))
          : COMPARISONS.containsKey(name) ? evaluator.literals().bool(COMPARISONS.get(name).test(a.bits, b.bits))
          : null;
    }
    return a == null || arity != 1 ? null : switch (name) {
      case "F32.to_u32" -> new Value.Word(false, F32.toU32(a.bits));
      case "F32.bits" -> new Value.Word(false, a.bits);
      case "F32.show" -> new Value.Text(F32Text.show(a.bits).codePoints().toArray(), 0);
      default -> UNARY.containsKey(name) ? new Value.Word(true, UNARY.get(name).applyAsInt(a.bits)) : null;
    };
  }

  private Value read(int[] codes) {
    StringBuilder text = new StringBuilder();
    for (int code : codes) {
      text.append(code >= 0 && code < 0x80 ? (char) code : '?');
    }
    OptionalInt bits = F32Text.read(text.toString());
    return values.maybe(bits.isPresent() ? new Value.Word(true, bits.getAsInt()) : null);
  }
}
