package dev.rebend.replay;

/** What evaluating a claim showed. */
enum Truth {
  FALSE, UNKNOWN, TRUE;

  Truth and(Truth other) {
    return compareTo(other) < 0 ? this : other;
  }

  Truth or(Truth other) {
    return compareTo(other) > 0 ? this : other;
  }
}
