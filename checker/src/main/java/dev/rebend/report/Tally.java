package dev.rebend.report;

/** The counts of one entry's results. They are kept in arrays because an EnumMap's reflection slows every start. */
@SuppressWarnings("EnumOrdinal")
final class Tally {
  private final int[] statuses = new int[Status.values().length];
  private final int[] outcomes = new int[Outcome.values().length];
  private int results;
  private int cached;
  private int erased;

  Tally(Entry entry) {
    for (Definition definition : entry.definitions()) {
      if (!definition.isTestedOnly()) {
        statuses[definition.status().ordinal()]++;
      }
      countResult(definition.cached());
      erased += definition.evidence() == Evidence.ERASED ? 1 : 0;
      if (definition.replay() != null) {
        outcomes[definition.replay().outcome().ordinal()]++;
        countResult(definition.replay().cached());
      }
    }
  }

  /** Such as {@code 1 rejected, 2 verified}. */
  static String verdicts(Report report) {
    int[] counts = new int[Verdict.values().length];
    for (Entry entry : report.entries()) {
      counts[entry.verdict().ordinal()]++;
    }
    return phrase(Verdict.values(), counts);
  }

  int of(Status status) {
    return statuses[status.ordinal()];
  }

  int of(Outcome outcome) {
    return outcomes[outcome.ordinal()];
  }

  /** Empty if nothing was declared. */
  String statuses() {
    return phrase(Status.values(), statuses);
  }

  /** Empty if nothing was replayed. */
  String outcomes() {
    return phrase(Outcome.values(), outcomes);
  }

  /** Empty if no theorem's evidence is erased. */
  String erased() {
    return erased == 0 ? "" : erased + (erased == 1 ? " theorem has" : " theorems have") + " only erased evidence";
  }

  /** Empty if the cache gave nothing. Checking a declaration gives one result, and replaying it another. */
  String cached() {
    return cached == 0 ? "" : cached + " of " + Phrases.count(results, "result") + " came from the cache";
  }

  private void countResult(Boolean fromCache) {
    results++;
    cached += Boolean.TRUE.equals(fromCache) ? 1 : 0;
  }

  private static String phrase(Object[] constants, int[] counts) {
    StringBuilder phrase = new StringBuilder();
    for (int i = 0; i < constants.length; i++) {
      if (counts[i] > 0) {
        phrase.append(phrase.isEmpty() ? "" : ", ").append(counts[i]).append(' ').append(constants[i]);
      }
    }
    return phrase.toString();
  }
}
