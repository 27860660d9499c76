package dev.rebend.report;

import java.util.Locale;

/** An error rejects, refutes or leaves undecided; a warning does none of those. */
public enum Severity {
  ERROR, WARNING;

  /** The spelling in reports. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
