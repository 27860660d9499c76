package dev.rebend.report;

import java.util.Locale;

/** What a run says of a program. The first that applies is given. */
public enum Verdict {
  REJECTED, REFUTED, OPEN, UNSAFE, UNDECIDED, VERIFIED;

  /** The spelling in reports. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
