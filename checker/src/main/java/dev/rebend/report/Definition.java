package dev.rebend.report;

/**
 * One top-level name. What does not apply is null.
 *
 * @param name as the entry would write it, or by its file's path where the entry has no alias for that
 * @param cause what it is blocked by, or the open or unsafe declaration that it reaches
 * @param evidence only theorems have it
 * @param binds the def whose calls a reference law is compared with
 * @param cached true if its result came from the cache
 * @param replay only the theorems that were replayed have it
 * @param proof only there if it was asked for, as HTML and {@code rebend show} do
 */
public record Definition(String name, DefinitionKind kind, String file, int line, Status status, String cause,
    Evidence evidence, String binds, Boolean cached, Replay replay, Proof proof) {
  boolean isLaw() {
    return kind == DefinitionKind.LAW || kind == DefinitionKind.REFERENCE;
  }

  boolean isTheorem() {
    return isLaw() || evidence != null || replay != null;
  }

  /** A reference law has no proof, so its status is open, but that counts against nothing. */
  boolean isTestedOnly() {
    return kind == DefinitionKind.REFERENCE && status == Status.OPEN;
  }
}
