package dev.rebend.tensor;

import dev.rebend.numeric.F32;
import java.util.Optional;

/**
 * Operations that add cells up. Float addition is not associative, so the order is part of their meaning: every sum
 * starts at +0.0 and adds in increasing row-major (for {@link #matmul}, inner) index.
 */
public final class Reductions {
  private Reductions() {}

  /** The sum of all cells, as a tensor of rank 0. */
  public static Optional<Tensor> sum(Tensor tensor) {
    return reduceTo(tensor, new long[0]);
  }

  /** Sums over the axes along which {@code dims} would be broadcast to the tensor. */
  public static Optional<Tensor> reduceTo(Tensor tensor, long[] dims) {
    long[] fullDims = tensor.dims();
    if (!Shapes.broadcastsTo(dims, fullDims)) {
      return Optional.empty();
    }
    int[] sums = Tensor.allocate(dims);
    for (int index = 0; index < tensor.cellCount(); index++) {
      int target = (int) Shapes.uncheckedSourceOffset(dims, fullDims, index);
      sums[target] = F32.add(sums[target], tensor.cell(index));
    }
    return Tensor.of(dims, sums);
  }

  /** Like {@link #reduceTo}, but a tensor that has these dims already is returned as it is, so -0.0 stays -0.0. */
  public static Optional<Tensor> sumToSize(Tensor tensor, long[] dims) {
    return tensor.hasDims(dims) ? Optional.of(tensor) : reduceTo(tensor, dims);
  }

  /** The product of two tensors of rank 2. Each term is rounded before it is added: there is no fused multiply-add. */
  public static Optional<Tensor> matmul(Tensor left, Tensor right) {
    return productDims(left, right).map(dims -> Tensor.generate(
        dims, index -> dot(left, index / dims[1], right, index % dims[1])));
  }

  static Optional<long[]> productDims(Tensor left, Tensor right) {
    if (left.rank() != 2 || right.rank() != 2 || left.size(1) != right.size(0)) {
      return Optional.empty();
    }
    return Optional.of(new long[] {left.size(0), right.size(1)});
  }

  private static int dot(Tensor left, long row, Tensor right, long column) {
    int sum = F32.ZERO;
    for (long inner = 0; inner < left.size(1); inner++) {
      sum = F32.add(sum, F32.mul(left.cell(row * left.size(1) + inner), right.cell(inner * right.size(1) + column)));
    }
    return sum;
  }
}
