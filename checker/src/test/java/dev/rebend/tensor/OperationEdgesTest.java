package dev.rebend.tensor;

import static dev.rebend.tensor.Tensors.HUGE;
import static dev.rebend.tensor.Tensors.dims;
import static dev.rebend.tensor.Tensors.tensor;
import static dev.rebend.tensor.Tensors.zeros;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.rebend.numeric.F32;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

/** Signed zeros, the order of sums, mismatched operands and extreme sizes, beyond what the PyTorch cases reach. */
class OperationEdgesTest {
  @Test
  void atReadsOnlyCellsThatExist() {
    Tensor tensor = tensor(dims(2), 0f, 1f);
    assertThat(Movement.at(tensor, 1)).hasValue(F32.ONE);
    assertThat(Movement.at(tensor, 2)).isEmpty();
    assertThat(Movement.at(tensor, -1)).isEmpty();
    assertThat(Movement.at(tensor, 1L << 32)).isEmpty();
  }

  @Test
  void reluKeepsNegativeZeroAndNan() {
    assertThat(Elementwise.relu(tensor(dims(3), -0f, Float.NaN, -Float.MIN_VALUE)))
        .hasValue(tensor(dims(3), -0f, Float.NaN, 0f));
  }

  @Test
  void sumsAddFromTheLeft() {
    assertThat(Reductions.sum(tensor(dims(3), 0x1p24f, 1f, 1f))).hasValue(tensor(dims(), 0x1p24f));
    assertThat(Reductions.sum(tensor(dims(3), 1f, 1f, 0x1p24f))).hasValue(tensor(dims(), 0x1p24f + 2));
  }

  @Test
  void onlySumToSizeKeepsNegativeZero() {
    Tensor negativeZero = tensor(dims(1), -0f);
    assertThat(Reductions.sumToSize(negativeZero, dims(1))).hasValue(negativeZero);
    assertThat(Reductions.sumToSize(negativeZero, dims())).hasValue(zeros());
    assertThat(Reductions.reduceTo(negativeZero, dims(1))).hasValue(zeros(1));
  }

  @Test
  void subtractionGradientNegatesBeforeSumming() {
    assertThat(Backward.subVjp(zeros(2), zeros(), zeros(2))).hasValue(new Gradients(zeros(2), zeros()));
    assertThat(Backward.subVjp(zeros(), zeros(), zeros())).hasValue(new Gradients(zeros(), tensor(dims(), -0f)));
  }

  @Test
  void matmulNeedsRankTwo() {
    assertThat(Reductions.matmul(zeros(2), zeros(2, 2))).isEmpty();
    assertThat(Reductions.matmul(zeros(2, 2), zeros(2, 2, 2))).isEmpty();
  }

  @Test
  void permuteNeedsEachAxisOnce() {
    assertThat(Movement.permute(zeros(), dims())).hasValue(zeros());
    assertThat(Movement.permute(zeros(2, 2), dims(0))).isEmpty();
    assertThat(Movement.permute(zeros(2, 2), dims(1L << 32, 1))).isEmpty();
  }

  @Test
  void gradientNeedsTheDimsOfTheResult() {
    assertThat(Backward.addVjp(zeros(2), zeros(2), zeros(3, 2))).isEmpty();
    assertThat(Backward.addVjp(zeros(2), zeros(3), zeros(3))).isEmpty();
    assertThat(Backward.subVjp(zeros(1), zeros(1), zeros(2))).isEmpty();
    assertThat(Backward.mulVjp(zeros(2), zeros(2), zeros(1))).isEmpty();
    assertThat(Backward.matmulVjp(zeros(2, 3), zeros(3, 4), zeros(4, 2))).isEmpty();
    assertThat(Backward.matmulVjp(zeros(2, 3), zeros(5, 4), zeros(2, 4))).isEmpty();
  }

  @Test
  void emptyTensorsMayHaveHugeAxes() {
    Tensor empty = zeros(HUGE, HUGE, 0);
    assertThat(Elementwise.add(empty, zeros(1))).hasValue(empty);
    assertThat(Movement.permute(empty, dims(2, 0, 1))).hasValue(zeros(0, HUGE, HUGE));
    assertThat(Movement.reshape(empty, dims(0))).hasValue(zeros(0));
    assertThat(Reductions.sum(empty)).hasValue(zeros());
    assertThat(Reductions.matmul(zeros(0, HUGE), zeros(HUGE, 0))).hasValue(zeros(0, 0));
    assertThat(Backward.matmulVjp(zeros(HUGE, 0), zeros(0, 0), zeros(HUGE, 0)))
        .hasValue(new Gradients(zeros(HUGE, 0), zeros(0, 0)));
  }

  @Test
  void resultsHaveAtMostMaxCells() {
    assertThat(Movement.broadcastTo(zeros(), dims(4096, 4096)).map(Tensor::cellCount)).hasValue(1 << 24);
    assertTooLarge(() -> Movement.broadcastTo(zeros(), dims((1 << 24) + 1)));
    assertTooLarge(() -> Movement.broadcastTo(zeros(), dims(HUGE, HUGE)));
    assertTooLarge(() -> Elementwise.mul(zeros(4097, 1), zeros(4096)));
    assertTooLarge(() -> Reductions.reduceTo(zeros(0, HUGE), dims(HUGE)));
    assertTooLarge(() -> Reductions.matmul(zeros(HUGE, 0), zeros(0, HUGE)));
  }

  @Test
  void mismatchedOperandsAreEmptyWhateverTheSize() {
    assertThat(Movement.broadcastTo(zeros(2), dims(HUGE))).isEmpty();
    assertThat(Movement.reshape(zeros(2), dims(HUGE, HUGE))).isEmpty();
    assertThat(Reductions.reduceTo(zeros(2), dims(HUGE))).isEmpty();
  }

  private static void assertTooLarge(ThrowingCallable operation) {
    assertThatExceptionOfType(TensorTooLargeException.class).isThrownBy(operation);
  }
}
