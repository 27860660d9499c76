package dev.rebend.replay;

/**
 * How to replay.
 *
 * @param instances how many instances that meet its hypotheses to aim for, for each theorem
 * @param only a pattern for the names of the theorems to replay; null for all
 * @param strict whether a theorem that is unexercised or skipped leaves the verdict undecided
 */
public record ReplaySettings(int instances, long seed, String only, boolean strict, boolean useNatives) {}
