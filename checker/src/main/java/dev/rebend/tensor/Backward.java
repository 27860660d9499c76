package dev.rebend.tensor;

import java.util.Optional;

/**
 * Vector-Jacobian products: from {@code grad}, the gradient of an operation's result, those of its operands. Each is
 * empty unless the operation is defined and {@code grad} has exactly the dims of its result.
 */
public final class Backward {
  private Backward() {}

  public static Optional<Gradients> addVjp(Tensor left, Tensor right, Tensor grad) {
    if (!hasBroadcastDims(grad, left, right)) {
      return Optional.empty();
    }
    return Optional.of(new Gradients(summedTo(left, grad), summedTo(right, grad)));
  }

  public static Optional<Gradients> subVjp(Tensor left, Tensor right, Tensor grad) {
    if (!hasBroadcastDims(grad, left, right)) {
      return Optional.empty();
    }
    return Optional.of(new Gradients(summedTo(left, grad), summedTo(right, Elementwise.neg(grad).orElseThrow())));
  }

  public static Optional<Gradients> mulVjp(Tensor left, Tensor right, Tensor grad) {
    if (!hasBroadcastDims(grad, left, right)) {
      return Optional.empty();
    }
    return Optional.of(new Gradients(
        summedTo(left, Elementwise.mul(grad, right).orElseThrow()),
        summedTo(right, Elementwise.mul(grad, left).orElseThrow())));
  }

  public static Optional<Gradients> matmulVjp(Tensor left, Tensor right, Tensor grad) {
    if (Reductions.productDims(left, right).filter(grad::hasDims).isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(new Gradients(
        Reductions.matmul(grad, transposed(right)).orElseThrow(),
        Reductions.matmul(transposed(left), grad).orElseThrow()));
  }

  private static boolean hasBroadcastDims(Tensor grad, Tensor left, Tensor right) {
    return Shapes.broadcastShape(left.dims(), right.dims()).filter(grad::hasDims).isPresent();
  }

  /** Undoes the broadcasting of an operand. */
  private static Tensor summedTo(Tensor operand, Tensor grad) {
    return Reductions.sumToSize(grad, operand.dims()).orElseThrow();
  }

  private static Tensor transposed(Tensor matrix) {
    return Movement.permute(matrix, new long[] {1, 0}).orElseThrow();
  }
}
