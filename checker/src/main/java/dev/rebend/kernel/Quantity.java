package dev.rebend.kernel;

/** How often a variable may be used live: {@code &0}, {@code &1} or {@code &2}. */
public enum Quantity { ERASED, AFFINE, REUSABLE }
