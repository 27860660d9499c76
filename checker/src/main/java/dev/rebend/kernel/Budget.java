package dev.rebend.kernel;

/** Bounds the work on one declaration. Work is counted in steps and not in time, so results repeat. */
public class Budget {
  /** What building one value or one node of a term costs. A step then stands for about 12 bytes at most. */
  public static final int VALUE_COST = 4;
  public static final int NODE_COST = 8;
  private static final long STEPS_BETWEEN_MEMORY_CHECKS = 1 << 20;

  /** What ran out. */
  public enum Resource { STEPS, DEPTH, MEMORY }

  /** Thrown when work must stop. Whatever was being checked is then undecided. */
  public static final class Exhausted extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final Resource resource;

    Exhausted(Resource resource) {
      super(resource.name(), null, false, false);
      this.resource = resource;
    }

    public Resource resource() {
      return resource;
    }
  }

  private final int maxDepth;
  private long limit;
  private long checkpoint;
  private long spent;
  private long nextMemoryCheck = STEPS_BETWEEN_MEMORY_CHECKS;
  private int depth;

  public Budget(long maxSteps, int maxDepth) {
    limitTo(maxSteps);
    this.maxDepth = maxDepth;
  }

  public final void spend(long steps) {
    spent += steps;
    if (spent > checkpoint) {
      checkLimits();
    }
  }

  /** A heap that is nearly full is collected again and again for minutes before the JVM gives up, so stop earlier. */
  private void checkLimits() {
    if (spent > limit) {
      throw new Exhausted(Resource.STEPS);
    }
    nextMemoryCheck = spent + STEPS_BETWEEN_MEMORY_CHECKS;
    limitTo(limit);
    if (heapShare() > 0.85) {
      System.gc();
      if (heapShare() > 0.6) {
        throw new Exhausted(Resource.MEMORY);
      }
    }
  }

  private void limitTo(long steps) {
    limit = steps;
    checkpoint = Math.min(steps, nextMemoryCheck);
  }

  /** Tests put their own heap here. */
  double heapShare() {
    Runtime runtime = Runtime.getRuntime();
    return (double) (runtime.totalMemory() - runtime.freeMemory()) / runtime.maxMemory();
  }

  public final long spent() {
    return spent;
  }

  public final long remaining() {
    return limit - spent;
  }

  /** Enters one more level of recursion on the JVM's stack. */
  public final void descend() {
    if (++depth > maxDepth) {
      throw new Exhausted(Resource.DEPTH);
    }
  }

  public final void ascend() {
    depth--;
  }

  /** Like {@link #attempt}, but with steps of its own that are not counted: for what is reported beside the verdict. */
  public final boolean aside(long steps, Runnable work) {
    long outerLimit = limit;
    long outerSpent = spent;
    limitTo(Long.MAX_VALUE);
    try {
      return attempt(steps, work);
    } finally {
      limitTo(outerLimit);
      spent = outerSpent;
    }
  }

  /** Runs {@code work} with at most {@code steps} of what is left, and says whether it finished. */
  public final boolean attempt(long steps, Runnable work) {
    long outerLimit = limit;
    int outerDepth = depth;
    limitTo(spent + Math.min(steps, remaining()));
    try {
      work.run();
      return true;
    } catch (Exhausted exhausted) {
      if (spent > outerLimit || exhausted.resource == Resource.MEMORY) {
        throw exhausted;
      }
      return false;
    } finally {
      limitTo(outerLimit);
      depth = outerDepth;
    }
  }
}
