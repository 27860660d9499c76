package dev.rebend.tensor;

import static dev.rebend.tensor.Tensors.HUGE;
import static dev.rebend.tensor.Tensors.dims;
import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class ShapesTest {
  @Test
  void broadcastAlignsLastAxes() {
    assertThat(Shapes.broadcastShape(dims(2, 1, 4), dims(3, 1))).hasValue(dims(2, 3, 4));
    assertThat(Shapes.broadcastShape(dims(), dims())).hasValue(dims());
    assertThat(Shapes.broadcastShape(dims(2, 3), dims(2))).isEmpty();
    assertThat(Shapes.broadcastShape(dims(-1), dims(1))).isEmpty();
  }

  @Test
  void onlyOneBroadcastsToZero() {
    assertThat(Shapes.broadcastShape(dims(1), dims(0))).hasValue(dims(0));
    assertThat(Shapes.broadcastShape(dims(2), dims(0))).isEmpty();
  }

  @Test
  void sourceOffsetNeedsABroadcastAndACell() {
    assertThat(Shapes.sourceOffset(dims(2, 1), dims(2, 3), 5)).hasValue(1);
    assertThat(Shapes.sourceOffset(dims(2, 1), dims(2, 3), 6)).isEmpty();
    assertThat(Shapes.sourceOffset(dims(2, 3), dims(2, 1), 0)).isEmpty();
    assertThat(Shapes.sourceOffset(dims(1, 3), dims(3), 0)).isEmpty();
    assertThat(Shapes.sourceOffset(dims(1), dims(0), 0)).isEmpty();
  }

  @Test
  void indexesDimsWhoseProductOverflows() {
    long[] dims = dims(HUGE, HUGE, HUGE);
    assertThat(Shapes.coordinate(dims, Long.MAX_VALUE)).hasValue(dims(0, 1, HUGE - 1));
    assertThat(Shapes.sourceOffset(dims, dims, Long.MAX_VALUE)).hasValue(Long.MAX_VALUE);
    assertThat(Shapes.sourceOffset(dims(HUGE, 1), dims, Long.MAX_VALUE)).hasValue(1);
  }

  @Test
  void coordinatesAreRowMajor() {
    assertThat(Shapes.coordinate(dims(2, 3, 4), 14)).hasValue(dims(1, 0, 2));
    assertThat(Shapes.coordinate(dims(), 0)).hasValue(dims());
    assertThat(Shapes.coordinate(dims(), 1)).isEmpty();
    assertThat(Shapes.coordinate(dims(2, 3), 6)).isEmpty();
    assertThat(Shapes.coordinate(dims(2, 3), -1)).isEmpty();
  }

  @Provide
  Arbitrary<long[]> smallDims() {
    return Arbitraries.of(0L, 1L, 1L, 2L, 3L).array(long[].class).ofMaxSize(4);
  }

  @Property(seed = "1")
  void sourceHasTheSameCoordinateOnAxesThatAreNotRepeated(
      @ForAll("smallDims") long[] input, @ForAll("smallDims") long[] other) {
    long[] output = Shapes.broadcastShape(input, other).orElse(input);
    long cellCount = Shapes.cellCount(output);
    for (long index = 0; index < cellCount; index++) {
      long[] target = Shapes.coordinate(output, index).orElseThrow();
      long[] source = Shapes.coordinate(input, Shapes.sourceOffset(input, output, index).orElseThrow()).orElseThrow();
      for (int axis = 0; axis < input.length; axis++) {
        assertThat(source[axis]).isEqualTo(input[axis] == 1 ? 0 : target[axis + output.length - input.length]);
      }
    }
    assertThat(Shapes.sourceOffset(input, output, cellCount)).isEmpty();
  }
}
