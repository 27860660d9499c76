package dev.rebend.tensor;

/** The gradients of a binary operation's two operands, each with its operand's dims. */
public record Gradients(Tensor left, Tensor right) {}
