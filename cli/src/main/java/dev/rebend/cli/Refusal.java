package dev.rebend.cli;

/** Wrong usage, or an output that cannot be written. The message is all that the user sees. */
final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  Refusal(String message) {
    super(message);
  }
}
