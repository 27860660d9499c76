package dev.rebend.report;

import java.util.Locale;

/** Where a theorem's equations sit. One in an erased field proves nothing. */
public enum Evidence {
  LIVE, ERASED;

  /** The spelling in reports. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
