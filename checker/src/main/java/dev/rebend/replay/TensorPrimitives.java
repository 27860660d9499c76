package dev.rebend.replay;

import dev.rebend.kernel.Evaluator;
import dev.rebend.kernel.Value;
import dev.rebend.load.Loader;
import dev.rebend.load.Module;
import dev.rebend.load.Program;
import dev.rebend.print.DataViews;
import dev.rebend.tensor.Backward;
import dev.rebend.tensor.Elementwise;
import dev.rebend.tensor.Gradients;
import dev.rebend.tensor.Movement;
import dev.rebend.tensor.Reductions;
import dev.rebend.tensor.Shapes;
import dev.rebend.tensor.Tensor;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The functions of the embedded tensor package: moves values to the reference evaluator and back. */
final class TensorPrimitives {
  /** An argument is not closed, so the call stays stuck. */
  private static final class Open extends RuntimeException {
    private static final long serialVersionUID = 1;

    Open() {
      super(null, null, false, false);
    }
  }

  private final Evaluator evaluator;
  private final DataViews data;
  private final DataValues values;
  private final Program program;

  TensorPrimitives(Evaluator evaluator, DataViews data, DataValues values, Program program) {
    this.evaluator = evaluator;
    this.data = data;
    this.values = values;
    this.program = program;
  }

  /** Null if the call stays stuck. */
  Value call(String name, Value[] arguments) {
    try {
      return values.maybe(compute(name, arguments).orElse(null));
    } catch (Open open) {
      return null;
    }
  }

  private Optional<Value> compute(String name, Value[] a) {
    return switch (name) {
      case "broadcast_shape" -> Shapes.broadcastShape(dims(a[0]), dims(a[1])).map(this::dimsValue);
      case "source_offset" ->
          Shapes.sourceOffset(dims(a[0]), dims(a[1]), size(a[2])).stream().mapToObj(DataValues::natural).findAny();
      case "at" ->
          tensor(a[0]).flatMap(t -> Movement.at(t, size(a[1])).stream().mapToObj(TensorPrimitives::cell).findAny());
      case "neg" -> tensor(a[0]).flatMap(Elementwise::neg).map(this::tensorValue);
      case "relu" -> tensor(a[0]).flatMap(Elementwise::relu).map(this::tensorValue);
      case "sum" -> tensor(a[0]).flatMap(Reductions::sum).map(this::tensorValue);
      case "add", "sub", "mul", "div", "matmul" ->
          tensor(a[0]).flatMap(left -> tensor(a[1]).flatMap(right -> binary(name, left, right))).map(this::tensorValue);
      case "add_vjp", "sub_vjp", "mul_vjp", "matmul_vjp" -> tensor(a[0]).flatMap(left -> tensor(a[1]).flatMap(
          right -> tensor(a[2]).flatMap(gradient -> backward(name, left, right, gradient)))).map(this::gradientsValue);
      default -> tensor(a[0]).flatMap(t -> withDims(name, t, dims(a[1]))).map(this::tensorValue);
    };
  }

  private Optional<Tensor> binary(String name, Tensor left, Tensor right) {
    return switch (name) {
      case "add" -> Elementwise.add(left, right);
      case "sub" -> Elementwise.sub(left, right);
      case "mul" -> Elementwise.mul(left, right);
      case "div" -> Elementwise.div(left, right);
      default -> Reductions.matmul(chargeProduct(left, right), right);
    };
  }

  private Optional<Gradients> backward(String name, Tensor left, Tensor right, Tensor gradient) {
    return switch (name) {
      case "add_vjp" -> Backward.addVjp(left, right, gradient);
      case "sub_vjp" -> Backward.subVjp(left, right, gradient);
      case "mul_vjp" -> Backward.mulVjp(left, right, gradient);
      default -> Backward.matmulVjp(chargeProduct(left, right), right, gradient);
    };
  }

  private static Optional<Tensor> withDims(String name, Tensor tensor, long[] dims) {
    return switch (name) {
      case "broadcast_to" -> Movement.broadcastTo(tensor, dims);
      case "reduce_to" -> Reductions.reduceTo(tensor, dims);
      case "sum_to_size" -> Reductions.sumToSize(tensor, dims);
      case "reshape" -> Movement.reshape(tensor, dims);
      default -> Movement.permute(tensor, dims);
    };
  }

  /** A matrix product does more work than its operands and its result are large. */
  private Tensor chargeProduct(Tensor left, Tensor right) {
    long inner = right.rank() == 2 ? Math.max(1, right.dims()[0]) : 1;
    evaluator.budget().spend((long) left.cellCount() * right.cellCount() / inner / 8);
    return left;
  }

  /** The tensor that a value is, or is {@code Some} of; empty for anything else. */
  Optional<Tensor> asTensor(Value value) {
    Value inner = data.fieldsOf(value, "Some", 1) instanceof Value[] some ? some[0] : value;
    boolean isTensor = evaluator.head(inner) instanceof Value.Construction built
        && built.constructor.origin().path().equals(Loader.TENSOR_PACKAGE) && built.constructor.name().equals("Tensor");
    try {
      return isTensor ? tensor(inner) : Optional.empty();
    } catch (Open open) {
      return Optional.empty();
    }
  }

  /** Empty if it is malformed. */
  private Optional<Tensor> tensor(Value value) {
    if (!(evaluator.head(value) instanceof Value.Construction built) || built.fields.length != 2) {
      throw new Open();
    }
    return Tensor.of(dims(built.fields[0]), closed(data.list(built.fields[1])).stream()
        .mapToInt(cell -> closed(data.word(cell)).bits).toArray());
  }

  private long[] dims(Value value) {
    return closed(data.list(value)).stream().mapToLong(this::size).toArray();
  }

  /** A size past 2^63 fits no tensor, and neither does the largest long. */
  private long size(Value value) {
    Value.Natural number = data.natural(value);
    if (number.rest != null) {
      throw new Open();
    }
    return number.count.fitsLong() ? number.count.longValue() : Long.MAX_VALUE;
  }

  private static <T> T closed(T read) {
    if (read == null) {
      throw new Open();
    }
    return read;
  }

  private Value dimsValue(long[] dims) {
    return values.list(Arrays.stream(dims).mapToObj(DataValues::natural).toList());
  }

  private Value tensorValue(Tensor tensor) {
    evaluator.budget().spend(4L * tensor.cellCount());
    List<Value> cells = Arrays.stream(tensor.bits()).mapToObj(TensorPrimitives::cell).toList();
    return tensorPackage().findConstructor("Tensor").of(dimsValue(tensor.dims()), values.list(cells));
  }

  private Value gradientsValue(Gradients gradients) {
    return tensorPackage().findConstructor("Grads").of(tensorValue(gradients.left()), tensorValue(gradients.right()));
  }

  private static Value cell(int bits) {
    return new Value.Word(true, bits);
  }

  private Module tensorPackage() {
    return program.modules().stream().filter(module -> module.origin().path().equals(Loader.TENSOR_PACKAGE))
        .findFirst().orElseThrow();
  }
}
