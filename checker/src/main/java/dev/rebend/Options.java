package dev.rebend;

import dev.rebend.load.Limits;
import dev.rebend.load.Loader;
import java.nio.file.Path;
import java.util.Objects;

/** How to check and replay. Each setter stands for the command-line option of that name, and returns this object. */
public final class Options {
  public static final int DEFAULT_INSTANCES = 100;

  Path base;
  Path lib;
  Path cache;
  Path reference;
  int jobs = Runtime.getRuntime().availableProcessors();
  long maxSteps = Limits.DEFAULT.maxSteps();
  int maxDepth = Limits.DEFAULT.maxDepth();
  long maxFileSize = Limits.DEFAULT.maxFileBytes();
  boolean allowUnsafe;
  boolean useNative = true;
  boolean hashSources = true;
  String only;
  int instances = DEFAULT_INSTANCES;
  long seed;
  boolean strict;
  boolean explain;
  Progress progress = (_, _) -> {};

  /** Told, from any thread, how many of an entry's theorems have been replayed. */
  public interface Progress {
    void replayed(int done, int total);
  }

  /** A prelude to use for {@code import Base} instead of the embedded one. */
  public Options base(Path file) {
    base = file;
    return this;
  }

  /** The package store. The default is {@code $BEND_LIB}, or else {@code ~/.bend/lib}. */
  public Options lib(Path folder) {
    lib = folder;
    return this;
  }

  /** A folder to keep results in between runs. There is none by default. */
  public Options cache(Path folder) {
    cache = folder;
    return this;
  }

  public Options jobs(int threads) {
    jobs = (int) positive(threads, "jobs");
    return this;
  }

  /** The work that one declaration may take. */
  public Options maxSteps(long steps) {
    maxSteps = positive(steps, "max-steps");
    return this;
  }

  /** How deeply terms and values may nest. */
  public Options maxDepth(int levels) {
    maxDepth = (int) positive(levels, "max-depth");
    return this;
  }

  public Options maxFileSize(long bytes) {
    maxFileSize = positive(bytes, "max-file-size");
    return this;
  }

  /** Lets a program whose verdict is {@code unsafe} pass. The verdict stays. */
  public Options allowUnsafe(boolean allowed) {
    allowUnsafe = allowed;
    return this;
  }

  /** False computes Base's arithmetic by unfolding its defs, as a cross-check. */
  public Options useNative(boolean used) {
    useNative = used;
    return this;
  }

  /** False leaves the hashes of the sources out of the report, which saves time where they are not shown. */
  public Options hashSources(boolean hashed) {
    hashSources = hashed;
    return this;
  }

  /** True gives each definition of a report its statement, uses, assumptions and steps, as HTML shows them. */
  public Options explain(boolean explained) {
    explain = explained;
    return this;
  }

  /** The file of reference laws. The default is the {@code REFERENCE.bend} beside the entry, if there is one. */
  public Options reference(Path file) {
    reference = file;
    return this;
  }

  /** Replays only the theorems whose names match a pattern, in which {@code *} and {@code ?} are wildcards. */
  public Options only(String glob) {
    only = glob;
    return this;
  }

  /** How many instances that meet its hypotheses to run each theorem on. */
  public Options instances(int count) {
    instances = (int) positive(count, "instances");
    return this;
  }

  public Options seed(long value) {
    seed = value;
    return this;
  }

  /** Makes a theorem that is unexercised or skipped leave the verdict undecided. */
  public Options strict(boolean value) {
    strict = value;
    return this;
  }

  public Options progress(Progress listener) {
    progress = Objects.requireNonNull(listener);
    return this;
  }

  Loader loader() {
    return new Loader(base, store(), new Limits(maxSteps, maxDepth, maxFileSize));
  }

  /** The package store that will be used. */
  public Path store() {
    String fromEnvironment = System.getenv("BEND_LIB");
    return lib != null ? lib
        : fromEnvironment != null && !fromEnvironment.isEmpty() ? Path.of(fromEnvironment)
        : Path.of(System.getProperty("user.home"), ".bend", "lib");
  }

  private static long positive(long value, String option) {
    if (value < 1) {
      throw new IllegalArgumentException("--" + option + " must be at least 1");
    }
    return value;
  }
}
