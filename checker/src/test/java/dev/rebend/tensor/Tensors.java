package dev.rebend.tensor;

import java.util.Arrays;

/** Short ways to write tensors in tests. */
final class Tensors {
  /** Two of these multiply to a multiple of 2^64, which a long would take for 0. */
  static final long HUGE = 1L << 62;

  private Tensors() {}

  static long[] dims(long... sizes) {
    return sizes;
  }

  static Tensor tensor(long[] dims, float... values) {
    int[] bits = new int[values.length];
    Arrays.setAll(bits, index -> Float.floatToIntBits(values[index]));
    return Tensor.of(dims, bits).orElseThrow();
  }

  static Tensor zeros(long... dims) {
    return Tensor.generate(dims, _ -> 0);
  }
}
