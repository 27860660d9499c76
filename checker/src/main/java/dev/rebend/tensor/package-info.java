/**
 * The reference tensor evaluator: PyTorch's semantics on row-major binary32 values, written to be plainly right rather
 * than fast. An operation's result is empty where PyTorch raises. One whose result would be too large to hold throws
 * {@link dev.rebend.tensor.TensorTooLargeException} instead, as that says nothing about the operands being wrong.
 */
package dev.rebend.tensor;
