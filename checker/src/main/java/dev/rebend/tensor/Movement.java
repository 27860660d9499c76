package dev.rebend.tensor;

import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.LongStream;

/** Operations that pick, repeat or reorder cells, and never change their bits. */
public final class Movement {
  private Movement() {}

  /** The value at a row-major index. */
  public static OptionalInt at(Tensor tensor, long index) {
    return index >= 0 && index < tensor.cellCount() ? OptionalInt.of(tensor.cell(index)) : OptionalInt.empty();
  }

  /** Repeats the tensor along new leading axes and axes of size 1. */
  public static Optional<Tensor> broadcastTo(Tensor tensor, long[] dims) {
    if (!Shapes.broadcastsTo(tensor.dims(), dims)) {
      return Optional.empty();
    }
    return Optional.of(Tensor.generate(dims, index -> tensor.broadcastCell(dims, index)));
  }

  /** Every size must be given: Bend's dims are natural numbers, so there is no -1 to infer. */
  public static Optional<Tensor> reshape(Tensor tensor, long[] dims) {
    return Tensor.of(dims, tensor.bits());
  }

  /** Axis {@code i} of the result is axis {@code axes[i]} of the tensor. */
  public static Optional<Tensor> permute(Tensor tensor, long[] axes) {
    if (!Arrays.equals(Arrays.stream(axes).sorted().toArray(), LongStream.range(0, tensor.rank()).toArray())) {
      return Optional.empty();
    }
    long[] dims = Arrays.stream(axes).map(axis -> tensor.size((int) axis)).toArray();
    long[] strides = strides(tensor);
    return Optional.of(Tensor.generate(dims, index -> {
      long[] coordinate = Shapes.coordinate(dims, index).orElseThrow();
      long offset = 0;
      for (int axis = 0; axis < axes.length; axis++) {
        offset += coordinate[axis] * strides[(int) axes[axis]];
      }
      return tensor.cell(offset);
    }));
  }

  /** These can overflow only for an empty tensor, where no cell is read. */
  private static long[] strides(Tensor tensor) {
    long[] strides = new long[tensor.rank()];
    long stride = 1;
    for (int axis = strides.length - 1; axis >= 0; axis--) {
      strides[axis] = stride;
      stride *= tensor.size(axis);
    }
    return strides;
  }
}
