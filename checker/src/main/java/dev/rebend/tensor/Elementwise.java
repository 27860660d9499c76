package dev.rebend.tensor;

import dev.rebend.numeric.F32;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;

/** Cell-by-cell arithmetic. Two operands are first broadcast to a common shape. */
public final class Elementwise {
  private Elementwise() {}

  public static Optional<Tensor> add(Tensor left, Tensor right) {
    return zip(left, right, F32::add);
  }

  public static Optional<Tensor> sub(Tensor left, Tensor right) {
    return zip(left, right, F32::sub);
  }

  public static Optional<Tensor> mul(Tensor left, Tensor right) {
    return zip(left, right, F32::mul);
  }

  public static Optional<Tensor> div(Tensor left, Tensor right) {
    return zip(left, right, F32::div);
  }

  public static Optional<Tensor> neg(Tensor tensor) {
    return map(tensor, F32::neg);
  }

  /** Keeps -0.0 and NaN, neither of which is below zero. */
  public static Optional<Tensor> relu(Tensor tensor) {
    return map(tensor, cell -> F32.isLt(cell, F32.ZERO) ? F32.ZERO : cell);
  }

  private static Optional<Tensor> map(Tensor tensor, IntUnaryOperator operation) {
    return Optional.of(Tensor.generate(tensor.dims(), index -> operation.applyAsInt(tensor.cell(index))));
  }

  private static Optional<Tensor> zip(Tensor left, Tensor right, IntBinaryOperator operation) {
    return Shapes.broadcastShape(left.dims(), right.dims()).map(dims -> Tensor.generate(
        dims, index -> operation.applyAsInt(left.broadcastCell(dims, index), right.broadcastCell(dims, index))));
  }
}
