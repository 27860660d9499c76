package dev.rebend.replay;

import java.util.ArrayList;
import java.util.List;

/**
 * The choices that make one value: which constructor, number or library function, and a plan for each part. Running
 * the same plan again gives the same value, so searching and shrinking work on plans.
 */
final class Plan {
  /** A parameter takes the value of another that has its type, which meets hypotheses that say the two are alike. */
  record SameAs(int parameter) {}

  /** Null until it is chosen. */
  Object choice;
  /** The choice that has just been given up, so that another is made. */
  Object rejected;
  private List<Plan> parts = new ArrayList<>(0);

  Plan part(int index) {
    while (parts.size() <= index) {
      parts.add(new Plan());
    }
    return parts.get(index);
  }

  List<Plan> parts() {
    return parts;
  }

  void reconsider() {
    rejected = choice;
    choose(null);
  }

  void choose(Object next) {
    choice = next;
    parts = new ArrayList<>(0);
  }

  /** Takes over a copy of another plan. */
  void become(Plan other) {
    Plan copy = other.copy();
    choice = copy.choice;
    parts = copy.parts;
  }

  Plan copy() {
    Plan copy = new Plan();
    copy.choice = choice;
    for (Plan part : parts) {
      copy.parts.add(part.copy());
    }
    return copy;
  }

  /** This plan and all its parts, outermost first. */
  List<Plan> all() {
    List<Plan> all = new ArrayList<>(List.of(this));
    for (int i = 0; i < all.size(); i++) {
      all.addAll(all.get(i).parts);
    }
    return all;
  }
}
