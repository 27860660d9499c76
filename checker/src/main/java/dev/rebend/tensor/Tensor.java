package dev.rebend.tensor;

import dev.rebend.numeric.F32Text;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntUnaryOperator;

/** An immutable, well-formed tensor: its dims, and the bits of its values in row-major order. Compares by bits. */
public final class Tensor {
  public static final int MAX_CELLS = 1 << 24;

  private final long[] dims;
  private final int[] bits;

  private Tensor(long[] dims, int[] bits) {
    this.dims = dims;
    this.bits = bits;
  }

  /** Copies both arrays. Empty if a size is negative, or the number of values is not the product of the dims. */
  public static Optional<Tensor> of(long[] dims, int[] bits) {
    if (!Shapes.isValid(dims) || Shapes.cellCount(dims) != bits.length) {
      return Optional.empty();
    }
    return Optional.of(generate(dims, index -> bits[index]));
  }

  /** The tensor of these valid dims that holds {@code cell} of each flat index. */
  static Tensor generate(long[] dims, IntUnaryOperator cell) {
    int[] bits = allocate(dims);
    Arrays.setAll(bits, cell);
    return new Tensor(dims.clone(), bits);
  }

  /** Cells for these valid dims, all +0.0. */
  static int[] allocate(long[] dims) {
    long cellCount = Shapes.cellCount(dims);
    if (cellCount > MAX_CELLS) {
      throw new TensorTooLargeException(dims);
    }
    return new int[(int) cellCount];
  }

  /** A copy of the size of each axis. */
  public long[] dims() {
    return dims.clone();
  }

  /** A copy of the values. */
  public int[] bits() {
    return bits.clone();
  }

  public int rank() {
    return dims.length;
  }

  public int cellCount() {
    return bits.length;
  }

  long size(int axis) {
    return dims[axis];
  }

  boolean hasDims(long[] expected) {
    return Arrays.equals(dims, expected);
  }

  int cell(long index) {
    return bits[Math.toIntExact(index)];
  }

  /** The cell that {@code index} reads when this tensor is broadcast to {@code output}. */
  int broadcastCell(long[] output, int index) {
    return cell(Shapes.uncheckedSourceOffset(dims, output, index));
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Tensor tensor && hasDims(tensor.dims) && Arrays.equals(bits, tensor.bits);
  }

  @Override
  public int hashCode() {
    return 31 * Arrays.hashCode(dims) + Arrays.hashCode(bits);
  }

  @Override
  public String toString() {
    return "Tensor{" + Arrays.toString(dims) + ", " + Arrays.stream(bits).mapToObj(F32Text::literal).toList() + "}";
  }
}
