package dev.rebend.tensor;

import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalLong;

/** Dims and row-major indices. Nothing here allocates cells, so the dims may be of any size. */
public final class Shapes {
  private Shapes() {}

  /** The dims that both broadcast to: aligned at their last axes, each pair of sizes is equal or holds a 1. */
  public static Optional<long[]> broadcastShape(long[] left, long[] right) {
    if (!isValid(left) || !isValid(right)) {
      return Optional.empty();
    }
    long[] dims = new long[Math.max(left.length, right.length)];
    for (int fromEnd = 1; fromEnd <= dims.length; fromEnd++) {
      long leftSize = sizeFromEnd(left, fromEnd);
      long rightSize = sizeFromEnd(right, fromEnd);
      if (leftSize != rightSize && leftSize != 1 && rightSize != 1) {
        return Optional.empty();
      }
      dims[dims.length - fromEnd] = leftSize == 1 ? rightSize : leftSize;
    }
    return Optional.of(dims);
  }

  /** Which input cell an output cell reads. Empty if the input does not broadcast to it, or there is no such cell. */
  public static OptionalLong sourceOffset(long[] input, long[] output, long index) {
    if (!broadcastsTo(input, output) || coordinate(output, index).isEmpty()) {
      return OptionalLong.empty();
    }
    return OptionalLong.of(uncheckedSourceOffset(input, output, index));
  }

  /** The position of a flat index along each axis. Empty if there is no such cell. */
  public static Optional<long[]> coordinate(long[] dims, long index) {
    long[] coordinate = new long[dims.length];
    long rest = index;
    for (int axis = dims.length - 1; axis >= 0; axis--) {
      if (dims[axis] <= 0) {
        return Optional.empty();
      }
      coordinate[axis] = rest % dims[axis];
      rest /= dims[axis];
    }
    return index >= 0 && rest == 0 ? Optional.of(coordinate) : Optional.empty();
  }

  static boolean isValid(long[] dims) {
    return Arrays.stream(dims).allMatch(size -> size >= 0);
  }

  /** The product of valid dims, capped at {@code Long.MAX_VALUE}. A 0 makes it 0, however large the other sizes are. */
  static long cellCount(long[] dims) {
    long count = 1;
    for (long size : dims) {
      count = size != 0 && count > Long.MAX_VALUE / size ? Long.MAX_VALUE : count * size;
    }
    return count;
  }

  static boolean broadcastsTo(long[] input, long[] output) {
    return broadcastShape(input, output).filter(dims -> Arrays.equals(dims, output)).isPresent();
  }

  static long uncheckedSourceOffset(long[] input, long[] output, long index) {
    long offset = 0;
    long stride = 1;
    long rest = index;
    // Stopping at 0 keeps each stride that is used, and so the offset, at or below the index.
    for (int fromEnd = 1; fromEnd <= input.length && rest != 0; fromEnd++) {
      long inputSize = sizeFromEnd(input, fromEnd);
      long outputSize = sizeFromEnd(output, fromEnd);
      if (inputSize != 1) {
        offset += (rest % outputSize) * stride;
      }
      stride *= inputSize;
      rest /= outputSize;
    }
    return offset;
  }

  /** The last axis is number 1. Missing leading axes have size 1. */
  private static long sizeFromEnd(long[] dims, int fromEnd) {
    return fromEnd <= dims.length ? dims[dims.length - fromEnd] : 1;
  }
}
