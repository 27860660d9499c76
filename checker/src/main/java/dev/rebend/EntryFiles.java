package dev.rebend;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The entry files that a path on the command line stands for. */
final class EntryFiles {
  static final String REFERENCE = "REFERENCE.bend";
  static final String LOCK = "laws.lock";

  private EntryFiles() {}

  /** A file is itself. A folder is its {@code PROOF.bend} files at any depth, or if it has none all its Bend files. */
  static List<Path> of(Path path) throws IOException {
    if (!Files.isDirectory(path)) {
      return List.of(path);
    }
    try (Stream<Path> below = Files.walk(path.resolve("."))) {
      List<Path> sources = below.map(file -> path.resolve(".").relativize(file))
          .filter(EntryFiles::isVisibleSource).sorted().map(path::resolve)
          .filter(file -> !Files.isDirectory(file)).toList();
      List<Path> proofs = sources.stream().filter(file -> file.endsWith("PROOF.bend")).toList();
      return proofs.isEmpty() ? sources : proofs;
    } catch (UncheckedIOException failure) {
      throw failure.getCause();
    }
  }

  private static boolean isVisibleSource(Path relative) {
    for (Path segment : relative) {
      if (segment.toString().startsWith(".")) {
        return false;
      }
    }
    return relative.toString().endsWith(".bend") && !relative.endsWith(REFERENCE);
  }

  /** The lock beside an entry or, if that is a symbolic link, beside its target. Null if there is none. */
  static Path lockOf(Path entry) throws IOException {
    Path beside = entry.resolveSibling(LOCK);
    return !Files.notExists(beside, LinkOption.NOFOLLOW_LINKS) ? beside
        : Files.isSymbolicLink(entry) ? lockOf(entry.toRealPath()) : null;
  }

  /** The file of reference laws that goes with an entry, or null. */
  static Path referenceOf(Path entry, Options options) {
    Path beside = entry.resolveSibling(REFERENCE);
    return options.reference != null ? options.reference : Files.exists(beside) ? beside : null;
  }
}
