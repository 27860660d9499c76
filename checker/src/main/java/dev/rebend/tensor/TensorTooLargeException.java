package dev.rebend.tensor;

import java.util.Arrays;

/** A valid tensor would have more than {@link Tensor#MAX_CELLS} cells. Thrown before they are allocated. */
public final class TensorTooLargeException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  TensorTooLargeException(long[] dims) {
    super("a tensor with dims " + Arrays.toString(dims) + " has more than " + Tensor.MAX_CELLS + " cells");
  }
}
