package dev.rebend.numeric;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.math.BigInteger;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class NatTest {
  private static final Nat LONG_MAX = Nat.of(Long.MAX_VALUE);

  /** Mostly neighbours of the powers of two where the cache, an int, a word and a long end. */
  @Provide
  Arbitrary<BigInteger> naturals() {
    Arbitrary<BigInteger> nearBoundaries = Combinators
        .combine(Arbitraries.of(0, 1, 10, 31, 32, 62, 63, 64, 126), Arbitraries.integers().between(-2, 2))
        .as((exponent, offset) -> BigInteger.TWO.pow(exponent).add(BigInteger.valueOf(offset)).abs());
    Arbitrary<BigInteger> anywhere = Arbitraries.bigIntegers().between(BigInteger.ZERO, BigInteger.TWO.pow(70));
    return Arbitraries.oneOf(nearBoundaries, anywhere);
  }

  @Property(seed = "1")
  void arithmeticAgreesWithBigInteger(@ForAll("naturals") BigInteger left, @ForAll("naturals") BigInteger right) {
    assertDenotes(Nat.of(left).add(Nat.of(right)), left.add(right));
    assertDenotes(Nat.of(left).sub(Nat.of(right)), left.subtract(right).max(BigInteger.ZERO));
    assertDenotes(Nat.of(left).mul(Nat.of(right)), left.multiply(right));
    assertDenotes(Nat.of(left).min(Nat.of(right)), left.min(right));
    assertDenotes(Nat.of(left).div(Nat.of(right)), right.signum() == 0 ? BigInteger.ZERO : left.divide(right));
    assertDenotes(Nat.of(left).mod(Nat.of(right)), right.signum() == 0 ? left : left.mod(right));
  }

  @Property(seed = "1")
  void orderAgreesWithBigInteger(@ForAll("naturals") BigInteger left, @ForAll("naturals") BigInteger right) {
    assertThat(Integer.signum(Nat.of(left).compareTo(Nat.of(right)))).isEqualTo(left.compareTo(right));
    assertThat(Nat.of(left).equals(Nat.of(right))).isEqualTo(left.equals(right));
  }

  @Property(seed = "1", tries = 200)
  void powerIsRepeatedMultiplication(@ForAll("naturals") BigInteger base, @ForAll @IntRange(max = 9) int exponent) {
    assertThat(Nat.of(base).pow(exponent + 1)).isEqualTo(Nat.of(base).mul(Nat.of(base).pow(exponent)));
  }

  @Test
  void powersOfZeroAndOneStaySmall() {
    assertThat(Nat.ZERO.pow(0)).isEqualTo(Nat.ONE);
    assertThat(Nat.ZERO.pow(Integer.MAX_VALUE)).isEqualTo(Nat.ZERO);
    assertThat(Nat.ONE.pow(Integer.MAX_VALUE)).isEqualTo(Nat.ONE);
  }

  @Test
  void crossesTheLongBoundaryBothWays() {
    Nat beyond = LONG_MAX.add(Nat.ONE);
    assertThat(beyond).hasToString("9223372036854775808").isGreaterThan(LONG_MAX).isNotEqualTo(LONG_MAX);
    assertThat(beyond.sub(Nat.ONE).longValue()).isEqualTo(Long.MAX_VALUE);
    assertThat(beyond.sub(LONG_MAX)).isSameAs(Nat.ONE);
  }

  @Test
  void equalsNoOtherKindOfNumberAndHashesAllOfItsDigits() {
    assertThat((Object) Nat.ONE).isNotEqualTo(BigInteger.ONE);
    assertThat(Nat.of(2).pow(64)).doesNotHaveSameHashCodeAs(Nat.of(2).pow(65));
  }

  @Test
  void narrowingIsExact() {
    assertThat(Nat.of(Integer.MAX_VALUE).intValue()).isEqualTo(Integer.MAX_VALUE);
    assertThatExceptionOfType(ArithmeticException.class).isThrownBy(() -> Nat.of(1L << 31).intValue());
    assertThatExceptionOfType(ArithmeticException.class).isThrownBy(() -> Nat.of(2).pow(64).intValue());
    assertThatExceptionOfType(ArithmeticException.class).isThrownBy(() -> Nat.of(2).pow(63).longValue());
  }

  @Test
  void rejectsNegatives() {
    assertThatIllegalArgumentException().isThrownBy(() -> Nat.of(-1));
    assertThatIllegalArgumentException().isThrownBy(() -> Nat.of(BigInteger.TWO.pow(80).negate()));
  }

  private static void assertDenotes(Nat actual, BigInteger expected) {
    assertThat(actual.toBigInteger()).isEqualTo(expected);
    assertThat(actual).isEqualTo(Nat.of(expected)).hasSameHashCodeAs(Nat.of(expected)).hasToString(expected.toString());
    assertThat(actual.isZero()).isEqualTo(expected.signum() == 0);
    assertThat(actual.bitLength()).isEqualTo(expected.bitLength());
    assertThat(actual.fitsInt()).isEqualTo(expected.bitLength() <= 31);
    assertThat(actual.fitsLong()).isEqualTo(expected.bitLength() <= 63);
    assertThat(actual.lowBits()).isEqualTo(expected.intValue());
  }
}
