package dev.rebend.kernel;

/**
 * Where a top-level name is declared. The path is for display (M4), and is empty in the root namespace. A trusted
 * origin has Base's privileges: its laws without a body are primitives.
 */
public record Origin(String path, boolean trusted) {
  public boolean isRoot() {
    return path.isEmpty();
  }
}
