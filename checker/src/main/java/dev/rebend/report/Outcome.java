package dev.rebend.report;

import java.util.Locale;

/** What replay says of one theorem. */
public enum Outcome {
  CONFIRMED, REFUTED, UNEXERCISED, SKIPPED;

  /** The spelling in reports. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
