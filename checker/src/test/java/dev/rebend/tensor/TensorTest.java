package dev.rebend.tensor;

import static dev.rebend.tensor.Tensors.HUGE;
import static dev.rebend.tensor.Tensors.dims;
import static dev.rebend.tensor.Tensors.tensor;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TensorTest {
  @Test
  void needsOneValuePerCell() {
    assertThat(Tensor.of(dims(2, 3), new int[6])).isPresent();
    assertThat(Tensor.of(dims(2, 3), new int[5])).isEmpty();
    assertThat(Tensor.of(dims(), new int[1])).isPresent();
    assertThat(Tensor.of(dims(), new int[0])).isEmpty();
  }

  @Test
  void rejectsNegativeSizes() {
    assertThat(Tensor.of(dims(-1, -1), new int[1])).isEmpty();
    assertThat(Tensor.of(dims(0, -1), new int[0])).isEmpty();
  }

  @Test
  void cellCountDoesNotWrap() {
    assertThat(Tensor.of(dims(HUGE, HUGE), new int[0])).isEmpty();
    assertThat(Tensor.of(dims(Long.MAX_VALUE, Long.MAX_VALUE), new int[1])).isEmpty();
    assertThat(Tensor.of(dims(1L << 32), new int[0])).isEmpty();
  }

  @Test
  void zeroSizeEmptiesHugeDims() {
    assertThat(Tensor.of(dims(HUGE, HUGE, 0), new int[0])).isPresent();
    assertThat(Tensor.of(dims(0, HUGE, HUGE), new int[0])).isPresent();
  }

  @Test
  void sharesNoArrayWithItsUser() {
    long[] dims = {1};
    int[] bits = {0};
    Tensor tensor = Tensor.of(dims, bits).orElseThrow();
    dims[0] = 7;
    bits[0] = 7;
    tensor.dims()[0] = 8;
    tensor.bits()[0] = 8;
    assertThat(tensor).isEqualTo(tensor(dims(1), 0f));
  }

  @Test
  void comparesByDimsAndBits() {
    Tensor nan = tensor(dims(), Float.NaN);
    assertThat(tensor(dims(), Float.NaN)).isEqualTo(nan).hasSameHashCodeAs(nan);
    assertThat(tensor(dims(1), Float.NaN)).isNotEqualTo(nan);
    assertThat(tensor(dims(), 0f)).isNotEqualTo(tensor(dims(), -0f));
  }

  @Test
  void printsValuesAsNumbers() {
    assertThat(tensor(dims(1, 2), 1.5f, -0f)).hasToString("Tensor{[1, 2], [1.5, -0.0]}");
  }
}
