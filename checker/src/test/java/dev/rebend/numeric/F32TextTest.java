package dev.rebend.numeric;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class F32TextTest {
  private static final int INFINITY = 0x7F800000;

  @ParameterizedTest
  @CsvSource(textBlock = """
      0,            0,                     0.0
      -0,           -0,                    -0.0
      1,            1,                     1.0
      100,          100,                   100.0
      -0.1,         -0.1,                  -0.1
      3.14159265,   3.1415927,             3.1415927
      4294967296,   4294967300,            4294967300.0
      1e20,         100000000000000000000, 100000000000000000000.0
      1e21,         1e+21,                 1.0e+21
      1e30,         1e+30,                 1.0e+30
      3.4028235e38, 3.4028235e+38,         3.4028235e+38
      1e-6,         0.000001,              0.000001
      1e-7,         1e-7,                  1.0e-7
      -1.5e-7,      -1.5e-7,               -1.5e-7
      1.4e-45,      1e-45,                 1.0e-45
      9.8e-45,      1e-44,                 1.0e-44
      Infinity,     inf,                   inf
      -Infinity,    -inf,                  -inf
      NaN,          nan,                   nan
      """)
  void writes(float value, String shown, String literal) {
    assertThat(F32Text.show(Float.floatToIntBits(value))).isEqualTo(shown);
    assertThat(F32Text.literal(Float.floatToIntBits(value))).isEqualTo(literal);
  }

  @Test
  void writesNanWithoutSign() {
    assertThat(F32Text.show(0xFFC00001)).isEqualTo("nan");
  }

  @ParameterizedTest
  @CsvSource({"' \t1.5', 1.5", "+2, 2", "-0, -0", "1., 1", ".5, 0.5", "007, 7", "1E+2, 100", "1e-50, 0",
      "1e39, Infinity", "1e99999999999999999999, Infinity", "INF, Infinity", "-Infinity, -Infinity", "-nAn, NaN"})
  void reads(String text, float expected) {
    assertThat(F32Text.read(text)).hasValue(Float.floatToIntBits(expected));
  }

  @Test
  void roundsOnceWhenReading() {
    // Just above the tie between 1 and its successor, by less than a double can tell.
    assertThat(F32Text.read("1.00000005960464477539062500001")).hasValue(F32.ONE + 1);
    assertThat(F32Text.read("1.000000059604644775390625")).hasValue(F32.ONE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " ", "-", ".", "e5", "1e", "1e+", "1 ", "1\n", "- 1", "--1", "1.2.3", "1f", "1d", "0x10",
      "0x1p3", "1_000", "infinit", "nan(1)", "١"})
  void readsNothingElse(String text) {
    assertThat(F32Text.read(text)).isEmpty();
  }

  @Provide
  Arbitrary<Integer> finiteMagnitudes() {
    return Arbitraries.randomValue(random -> random.nextInt(INFINITY));
  }

  @Property(seed = "1", tries = 3000)
  void writesTheShortestTextThatReadsBack(@ForAll("finiteMagnitudes") int bits) {
    assertShortestRoundTrip(bits);
  }

  /** Few digits tell the smallest subnormals apart, and a power of two is closer to its lower neighbour. */
  @Test
  void writesTheShortestTextWhereSpacingIsUnusual() {
    for (int step = 1; step < 255; step++) {
      assertShortestRoundTrip(step);
      assertShortestRoundTrip(step << 23);
    }
  }

  private static void assertShortestRoundTrip(int bits) {
    assertThat(F32Text.read(F32Text.show(bits))).hasValue(bits);
    assertThat(F32Text.read(F32Text.show(F32.neg(bits)))).hasValue(F32.neg(bits));
    assertThat(F32Text.read(F32Text.literal(bits))).hasValue(bits);
    assertThat(F32Text.literal(bits)).matches("\\d+\\.\\d+(e[+-]\\d+)?");

    int digits = new BigDecimal(F32Text.show(bits)).stripTrailingZeros().precision();
    if (digits > 1) {
      for (RoundingMode direction : List.of(RoundingMode.DOWN, RoundingMode.UP)) {
        BigDecimal shorter = new BigDecimal(Float.intBitsToFloat(bits)).round(new MathContext(digits - 1, direction));
        assertThat(F32Text.read(shorter.toString()).orElseThrow()).as("%s", shorter).isNotEqualTo(bits);
      }
    }
  }
}
