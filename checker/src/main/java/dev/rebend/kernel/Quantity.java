package dev.rebend.kernel;

/** How often a variable may be used live: {@code &0}, {@code &1} or {@code &2}. */
public enum Quantity {
  ERASED(0), AFFINE(1), REUSABLE(2);

  private final int digit;

  Quantity(int digit) {
    this.digit = digit;
  }

  public static Quantity ofDigit(int digit) {
    return digit == 0 ? ERASED : digit == 1 ? AFFINE : REUSABLE;
  }

  /** What follows the {@code &}. */
  public int digit() {
    return digit;
  }
}
