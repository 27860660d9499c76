package dev.rebend.report;

import java.util.List;

/**
 * How one declaration is proven or defined.
 *
 * @param uses the declarations that it names directly, spelled like {@link Definition#name}
 * @param assumptions what it finally rests on
 * @param statement its type; null if that could not be read
 * @param steps in source order; empty unless it is a theorem
 */
public record Proof(List<String> uses, List<Assumption> assumptions, String statement, List<Step> steps) {
  /** The kind of the last assumption or step of a list that was cut. Its name or label says how many are left out. */
  public static final String OMITTED = "omitted";

  /**
   * Something that is taken on trust.
   *
   * @param kind {@code primitive}, {@code open-law}, {@code todo}, {@code unsafe}, {@code foreign} or
   *     {@code erased-evidence}
   */
  public record Assumption(String kind, String name) {}

  /**
   * One step, with the goal that it meets.
   *
   * @param depth from 0; a step is part of the nearest one before it that is less deep
   * @param kind {@code case}, {@code rewrite}, {@code reflexivity}, {@code sym}, {@code trans}, {@code cong},
   *     {@code lemma} or {@code hole}
   * @param label the pattern, evidence or name that the step is written with
   * @param goal null if it is not known
   */
  public record Step(int depth, String kind, String label, String file, int line, String goal) {}
}
