package dev.rebend.numeric;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.BigRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class U32Test {
  private static final int MAX = 0xFFFFFFFF;

  @Property(seed = "1")
  void arithmeticIsThatOfNatModuloTheWordSize(@ForAll int left, @ForAll int right) {
    Nat leftNat = U32.toNat(left);
    Nat rightNat = U32.toNat(right);
    assertThat(U32.add(left, right)).isEqualTo(U32.fromNat(leftNat.add(rightNat)));
    assertThat(U32.add(U32.sub(left, right), right)).isEqualTo(left);
    assertThat(U32.mul(left, right)).isEqualTo(U32.fromNat(leftNat.mul(rightNat)));
    assertThat(U32.toNat(U32.div(left, right))).isEqualTo(leftNat.div(rightNat));
    assertThat(U32.toNat(U32.mod(left, right))).isEqualTo(leftNat.mod(rightNat));
    assertThat(Integer.signum(U32.compare(left, right))).isEqualTo(Integer.signum(leftNat.compareTo(rightNat)));
  }

  @Property(seed = "1")
  void shiftsAndPowersFollowTheirRecursiveDefinitions(@ForAll int word, @ForAll @IntRange(max = 70) int count) {
    int shiftedLeft = word;
    int shiftedRight = word;
    int power = 1;
    for (int step = 0; step < count; step++) {
      shiftedLeft = U32.shl(shiftedLeft);
      shiftedRight = U32.shr(shiftedRight);
      power = U32.mul(word, power);
    }
    assertThat(U32.shln(word, Nat.of(count))).isEqualTo(shiftedLeft);
    assertThat(U32.shrn(word, Nat.of(count))).isEqualTo(shiftedRight);
    assertThat(U32.pow(word, Nat.of(count))).isEqualTo(power);
  }

  @Property(seed = "1")
  void powerTakesAnyExponent(@ForAll int base, @ForAll @BigRange(min = "0", max = "1e30") BigInteger exponent) {
    BigInteger expected = U32.toNat(base).toBigInteger().modPow(exponent, BigInteger.TWO.pow(32));
    assertThat(U32.pow(base, Nat.of(exponent))).isEqualTo(expected.intValue());
  }

  @Test
  void countsWhoseLowBitsAreZeroAreNotZero() {
    for (Nat count : new Nat[] {Nat.of(1L << 32), Nat.of(2).pow(64)}) {
      assertThat(U32.shln(MAX, count)).isZero();
      assertThat(U32.shrn(MAX, count)).isZero();
      assertThat(U32.pow(0, count)).isZero();
      assertThat(U32.pow(6, count)).isZero();
    }
  }

  @Test
  void wordsAreUnsignedAndWrap() {
    assertThat(U32.toNat(MAX)).isEqualTo(Nat.of(4294967295L));
    assertThat(U32.inc(MAX)).isZero();
    assertThat(U32.sub(0, 1)).isEqualTo(MAX);
    assertThat(U32.shr(MAX)).isEqualTo(0x7FFFFFFF);
    assertThat(U32.compare(MAX, 0)).isPositive();
  }

  @Test
  void divisionByZeroIsDefined() {
    assertThat(U32.div(7, 0)).isZero();
    assertThat(U32.mod(7, 0)).isEqualTo(7);
  }

  @Test
  void combinesBits() {
    assertThat(U32.and(0b1100, 0b1010)).isEqualTo(0b1000);
    assertThat(U32.or(0b1100, 0b1010)).isEqualTo(0b1110);
    assertThat(U32.xor(0b1100, 0b1010)).isEqualTo(0b0110);
    assertThat(U32.not(0b1100)).isEqualTo(0xFFFFFFF3);
  }
}
