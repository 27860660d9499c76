package dev.rebend.numeric;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class F32Test {
  private static final int NEGATIVE_NAN_WITH_PAYLOAD = 0xFFC01234;

  /** The values at 0.75 are those of C's math library, in double and then rounded. */
  @ParameterizedTest
  @CsvSource(textBlock = """
      sqrt, 0.75, 0.8660254
      exp, 0.75, 2.117
      log, 0.75, -0.2876821
      log2, 0.75, -0.4150375
      log10, 0.75, -0.124938734
      sin, 0.75, 0.6816388
      cos, 0.75, 0.73168886
      tan, 0.75, 0.93159646
      asin, 0.75, 0.8480621
      acos, 0.75, 0.7227343
      atan, 0.75, 0.6435011
      sinh, 0.75, 0.8223167
      cosh, 0.75, 1.2946833
      tanh, 0.75, 0.63514894
      neg, 0, -0
      neg, -inf, inf
      abs, -0, 0
      abs, -2.5, 2.5
      sqrt, -0, -0
      sqrt, -1, nan
      exp, 89, inf
      log, 0, -inf
      log2, -1, nan
      log10, 1000, 3
      sin, inf, nan
      floor, -0.5, -1
      floor, -0, -0
      ceil, 0.5, 1
      ceil, -0.5, -0
      trunc, 2.7, 2
      trunc, -2.7, -2
      trunc, -0.5, -0
      trunc, 1e30, 1e30
      """)
  void computesUnaryFunctions(String name, String argument, String expected) throws ReflectiveOperationException {
    assertThat(call(name, bits(argument))).isEqualTo(bits(expected));
  }

  @ParameterizedTest
  @CsvSource(textBlock = """
      add, 16777216, 1, 16777216
      add, -0, 0, 0
      add, -0, -0, -0
      add, 1e-45, 1e-45, 3e-45
      sub, 1, 3, -2
      sub, inf, inf, nan
      mul, 3e38, 2, inf
      mul, -1, 0, -0
      div, 1, 3, 0.33333334
      div, 1, -0, -inf
      div, 0, 0, nan
      mod, 5.5, 2, 1.5
      mod, -5.5, 2, -1.5
      mod, -4, 2, -0
      mod, 5, inf, 5
      mod, 5, 0, nan
      pow, 2, 10, 1024
      pow, -1, 3, -1
      pow, -8, 0.5, nan
      pow, 1, nan, 1
      pow, 1, inf, 1
      pow, -1, inf, 1
      pow, -1, -inf, 1
      pow, -1, nan, nan
      pow, 2, inf, inf
      pow, nan, 0, 1
      atan2, 1, 0, 1.5707964
      atan2, -0, -1, -3.1415927
      """)
  void computesBinaryFunctions(String name, String left, String right, String expected)
      throws ReflectiveOperationException {
    assertThat(call(name, bits(left), bits(right))).isEqualTo(bits(expected));
  }

  @ParameterizedTest
  @ValueSource(strings = {"neg", "abs", "sqrt", "exp", "log", "log2", "log10", "sin", "cos", "tan", "asin", "acos",
      "atan", "sinh", "cosh", "tanh", "floor", "ceil", "trunc"})
  void unaryFunctionsYieldTheCanonicalNan(String name) throws ReflectiveOperationException {
    assertThat(call(name, NEGATIVE_NAN_WITH_PAYLOAD)).isEqualTo(0x7FC00000);
    assertThat(call(name, F32.NAN)).isEqualTo(0x7FC00000);
  }

  @ParameterizedTest
  @ValueSource(strings = {"add", "sub", "mul", "div", "mod", "pow", "atan2"})
  void binaryFunctionsYieldTheCanonicalNan(String name) throws ReflectiveOperationException {
    assertThat(call(name, NEGATIVE_NAN_WITH_PAYLOAD, bits("2"))).isEqualTo(F32.NAN);
    assertThat(call(name, bits("2"), NEGATIVE_NAN_WITH_PAYLOAD)).isEqualTo(F32.NAN);
  }

  @Test
  void log2IsExactAtEveryPowerOfTwo() {
    for (int exponent = -149; exponent <= 127; exponent++) {
      assertThat(F32.log2(Float.floatToIntBits(Math.scalb(1f, exponent)))).isEqualTo(bits(Integer.toString(exponent)));
    }
  }

  @ParameterizedTest
  @CsvSource(textBlock = """
      -2,  -1,  false, true,  true,  true,  false, false
      inf, 1,   false, true,  false, false, true,  true
      -0,  0,   true,  false, false, true,  false, true
      nan, nan, false, true,  false, false, false, false
      1,   nan, false, true,  false, false, false, false
      """)
  void comparesAsNumbers(
      String left, String right, boolean eq, boolean ne, boolean lt, boolean le, boolean gt, boolean ge) {
    int x = bits(left);
    int y = bits(right);
    boolean[] actual = {F32.isEq(x, y), F32.isNe(x, y), F32.isLt(x, y), F32.isLe(x, y), F32.isGt(x, y), F32.isGe(x, y)};
    assertThat(actual).containsExactly(eq, ne, lt, le, gt, ge);
  }

  @ParameterizedTest
  @CsvSource({"1.9, 1", "2147483648, 2147483648", "4294967040, 4294967040", "4294967296, 0", "-1.5, 0", "-0, 0",
      "inf, 0", "nan, 0"})
  void convertsToWordOrZero(String value, long expected) {
    assertThat(Integer.toUnsignedLong(F32.toU32(bits(value)))).isEqualTo(expected);
  }

  @Test
  void convertsFromUnsignedWords() {
    assertThat(F32.fromU32(0xFFFFFFFF)).isEqualTo(bits("4294967296"));
    assertThat(F32.fromU32(16777217)).isEqualTo(bits("16777216"));
  }

  /** A double would drop the final 1, and leave a tie that rounds down. */
  @ParameterizedTest
  @ValueSource(ints = {60, 100})
  void roundsNaturalsOnce(int exponent) {
    BigInteger tie = BigInteger.ZERO.setBit(exponent).setBit(exponent - 24);
    int powerOfTwo = Float.floatToIntBits(Math.scalb(1f, exponent));
    assertThat(F32.fromNat(Nat.of(tie))).isEqualTo(powerOfTwo);
    assertThat(F32.fromNat(Nat.of(tie).add(Nat.ONE))).isEqualTo(powerOfTwo + 1);
  }

  @Test
  void hugeNaturalsBecomeInfinity() {
    assertThat(F32.fromNat(Nat.of(2).pow(128))).isEqualTo(bits("inf"));
  }

  private static int bits(String text) {
    return F32Text.read(text).orElseThrow();
  }

  private static Object call(String name, int argument) throws ReflectiveOperationException {
    return F32.class.getMethod(name, int.class).invoke(null, argument);
  }

  private static Object call(String name, int left, int right) throws ReflectiveOperationException {
    return F32.class.getMethod(name, int.class, int.class).invoke(null, left, right);
  }
}
