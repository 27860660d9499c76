package dev.rebend.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** How the choices that a plan lacks are made. Options are always listed simplest first. */
sealed interface Chooser {
  /** Always the simplest option, or the next one if that has just failed. */
  record Simplest() implements Chooser {}

  /**
   * {@code size} is about how long lists get. One zero in a list of sizes empties a whole tensor, and that meets most
   * hypotheses too easily; so only some instances have {@code zeroItems}.
   */
  record Randomly(SplittableRandom random, int size, boolean zeroItems) implements Chooser {
    Randomly(SplittableRandom random, int size) {
      this(random, size, random.nextInt(6) == 0);
    }
  }

  /** Goes through all sequences of choices, in order of the sum of their options' indices. */
  final class Exhaustive implements Chooser {
    private final List<Integer> picks = new ArrayList<>();
    private final List<Integer> widths = new ArrayList<>();
    private int bound;
    private boolean boundWasMet;
    private boolean leftOutValues;

    int pick(int options) {
      int position = widths.size();
      widths.add(options);
      if (position == picks.size()) {
        picks.add(0);
      }
      return Math.min(picks.get(position), options - 1);
    }

    /** The options were only some of a type's values. */
    void noteLeftOut() {
      leftOutValues = true;
    }

    /** Whether the last sequence was not already visited under a lower bound. */
    boolean isNew() {
      return sum() == bound;
    }

    /** Moves to the next sequence, and says whether there is one. */
    boolean advance() {
      picks.subList(widths.size(), picks.size()).clear();
      while (!picks.isEmpty()) {
        int last = picks.removeLast();
        boolean hasNext = last + 1 < widths.get(picks.size());
        if (hasNext && sum() + last < bound) {
          picks.add(last + 1);
          break;
        }
        boundWasMet |= hasNext;
      }
      widths.clear();
      if (!picks.isEmpty()) {
        return true;
      }
      bound++;
      boolean goesOn = boundWasMet;
      boundWasMet = false;
      return goesOn;
    }

    boolean coveredAllValues() {
      return !leftOutValues;
    }

    private int sum() {
      int sum = 0;
      for (int pick : picks) {
        sum += pick;
      }
      return sum;
    }
  }
}
