package dev.rebend.replay;

/** An instance turns out to say nothing, either way. The message is the reason. */
final class Dropped extends RuntimeException {
  private static final long serialVersionUID = 1;

  Dropped(String reason) {
    super(reason, null, false, false);
  }
}
