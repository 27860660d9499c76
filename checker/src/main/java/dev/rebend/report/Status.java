package dev.rebend.report;

import java.util.Locale;

/** What checking says of one declaration. Whatever reaches an open or unsafe declaration is so too. */
public enum Status {
  REJECTED, UNDECIDED, BLOCKED, OPEN, UNSAFE, VERIFIED;

  /** The spelling in reports. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
