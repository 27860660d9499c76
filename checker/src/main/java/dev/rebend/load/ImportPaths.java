package dev.rebend.load;

import dev.rebend.grammar.Import;
import dev.rebend.source.SourceError;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** M2, M3: which file an import means, and what that file is called. */
final class ImportPaths {
  /** A file by its real path, its name in messages, and its namespace's path (M4). */
  record Located(Path real, String name, String shownPath) {}

  private static final String SEGMENTS = "(?:[A-Za-z_][\\w-]*+/)*+[A-Za-z_][\\w-]*+\\.bend";
  private static final String NUMBER = "(?:0|[1-9][0-9]*)";
  private static final Pattern LOCAL = Pattern.compile("(?:/|(?:\\./)?(?:\\.\\./)*+)" + SEGMENTS);
  private static final Pattern BY_HASH = Pattern.compile("0x[0-9a-fA-F]+/" + SEGMENTS);
  private static final Pattern BY_NAME =
      Pattern.compile("[a-z][a-z0-9-]{0,63}@" + NUMBER + "(?:\\." + NUMBER + "){3}/" + SEGMENTS);
  private static final Pattern HASH = Pattern.compile("0x[0-9a-f]{32}");

  private final Path entryFolder;
  private final Path spelledFolder;
  private final Path store;

  ImportPaths(Path spelledEntry, Path realEntry, Path store) {
    this.entryFolder = realEntry.getParent();
    Path folder = spelledEntry.resolveSibling("");
    this.spelledFolder = realOrAbsolute(folder).equals(entryFolder) ? folder : entryFolder;
    this.store = realOrAbsolute(store);
  }

  private static Path realOrAbsolute(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException missing) {
      return path.toAbsolutePath().normalize();
    }
  }

  Located locate(Import line, Path importer) throws Sources.Unreadable {
    String path = line.path();
    boolean isLocal = LOCAL.matcher(path).matches();
    if (!isLocal && !BY_HASH.matcher(path).matches() && !BY_NAME.matcher(path).matches()) {
      throw new SourceError("bad-import", line.span(), "`" + path + "` is not a path that can be imported",
          "write ./dir/file.bend, 0x<hash>/file.bend or name@1.2.3.4/file.bend; a segment starts with a letter or `_`");
    }
    Path real = Sources.realPath(isLocal ? importer.resolveSibling(path) : inPackage(line), path);
    if (real.startsWith(store) != (!isLocal || importer.startsWith(store))) {
      throw new SourceError("bad-import", line.span(), real.startsWith(store)
          ? "a local path may not lead into the package store"
          : "a package may import only Base and files of packages");
    }
    Located located = describe(real);
    if (!(real.startsWith(store) ? BY_HASH : LOCAL).matcher(located.shownPath + ".bend").matches()) {
      throw new SourceError("bad-import", line.span(), "`" + path + "` leads to " + located.name
          + ", whose path has a segment that cannot be part of a name");
    }
    return located;
  }

  Located describe(Path real) {
    boolean inStore = real.startsWith(store);
    Path relative = (inStore ? store : entryFolder).relativize(real);
    String shown = relative.toString().replace(File.separatorChar, '/');
    return new Located(real, (inStore ? real : spelledFolder.resolve(relative).normalize()).toString(),
        shown.endsWith(".bend") ? shown.substring(0, shown.length() - ".bend".length()) : shown);
  }

  private Path inPackage(Import line) {
    int slash = line.path().indexOf('/');
    String name = line.path().substring(0, slash);
    String hash = name.startsWith("0x") ? name : hashOf(name, line);
    if (!Files.isDirectory(store.resolve(hash))) {
      throw missingPackage(name, line);
    }
    return store.resolve(hash).resolve(line.path().substring(slash + 1));
  }

  private String hashOf(String name, Import line) {
    Path record = store.resolve("names").resolve(name);
    try {
      String hash = Files.readString(record).strip();
      if (!HASH.matcher(hash).matches()) {
        throw new SourceError("bad-import", line.span(), record + " does not hold a package's hash");
      }
      return hash;
    } catch (IOException missing) {
      throw missingPackage(name, line);
    }
  }

  private SourceError missingPackage(String name, Import line) {
    return new SourceError("missing-package", line.span(), "the package " + name + " is not in the store " + store,
        "rebend never uses the network: run `bend` on this file once to download it, or name a store with --lib");
  }
}
