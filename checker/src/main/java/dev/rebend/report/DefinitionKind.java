package dev.rebend.report;

import java.util.Locale;

/** What a name is declared as. A reference law is tested, and never proven or assumed. */
public enum DefinitionKind {
  TYPE, DEF, LAW, REFERENCE;

  /** The spelling in reports. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
