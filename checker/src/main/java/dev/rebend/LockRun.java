package dev.rebend;

import dev.rebend.load.Module;
import dev.rebend.load.Program;
import dev.rebend.load.Sources;
import dev.rebend.lock.Lock;
import dev.rebend.lock.LockBuilder;
import dev.rebend.lock.LockFile;
import dev.rebend.report.Diagnostic;
import dev.rebend.verify.Diagnostics;
import dev.rebend.verify.Verifier;
import dev.rebend.verify.Workers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Writes a lock into each folder that has entries with laws. If any entry is refused, it writes none. */
final class LockRun {
  private final Options options;
  private final Workers workers;
  private final List<Path> implementation;
  private final Set<Path> loadedImplementation = new HashSet<>();
  private final List<Diagnostic> errors = new ArrayList<>();

  LockRun(Options options, Workers workers, List<Path> implementation) {
    this.options = options;
    this.workers = workers;
    this.implementation = implementation;
  }

  Locking run(Path path) {
    Map<Path, Lock> locks = new TreeMap<>();
    try {
      Map<Path, Set<Path>> entries = new TreeMap<>();
      for (Path file : EntryFiles.of(path)) {
        entries.computeIfAbsent(file.resolveSibling(EntryFiles.LOCK), _ -> new TreeSet<>()).add(file);
      }
      for (Map.Entry<Path, Set<Path>> folder : entries.entrySet()) {
        Lock lock = lockOf(folder.getKey(), folder.getValue());
        if (!lock.laws().isEmpty() || Files.exists(folder.getKey())) {
          locks.put(folder.getKey(), lock);
        }
      }
    } catch (Sources.Unreadable unreadable) {
      return refused("unreadable-entry", path, unreadable.getMessage(), 2);
    } catch (IOException failure) {
      return refused("unreadable-entry", path, "cannot read " + path + ": " + failure, 2);
    } catch (LockFile.Unusable newer) {
      return refused("bad-lock", path, newer.getMessage(), 1);
    }
    if (!errors.isEmpty()) {
      return new Locking(List.of(), errors, 1);
    }
    for (Path file : implementation) {
      if (!loadedImplementation.contains(file)) {
        return refused("cannot-lock", file, "--implementation " + file + " is not a file that is imported", 2);
      }
    }
    return locks.isEmpty() ? refused("cannot-lock", path, path + " has no law to lock", 1) : write(locks);
  }

  private Lock lockOf(Path lockPath, Set<Path> entries)
      throws Sources.Unreadable, IOException, LockFile.Unusable {
    Map<String, Lock.Entry> earlier = earlierEntries(lockPath);
    earlier.keySet().stream().map(lockPath::resolveSibling).filter(Files::exists).forEach(entries::add);
    LockBuilder builder = new LockBuilder();
    for (Path entry : entries) {
      Program program = options.loader()
          .load(entry, EntryFiles.referenceOf(entry, options));
      errors.addAll(builder.add(entry.toRealPath().getFileName().toString(),
          new Verifier(program, options.useNative).verify(workers), implementationIn(program)::contains));
    }
    return builder.build();
  }

  /** Locking one entry keeps the others of its folder locked. A damaged lock is replaced, but not a newer one. */
  private Map<String, Lock.Entry> earlierEntries(Path lockPath) throws LockFile.Unusable {
    try {
      return LockFile.read(lockPath, options.maxFileSize).entries();
    } catch (LockFile.Unusable unusable) {
      if (unusable.isNewer()) {
        throw unusable;
      }
      return Map.of();
    }
  }

  private Set<Module> implementationIn(Program program) throws IOException {
    Set<Module> modules = new HashSet<>();
    for (Module module : program.modules()) {
      for (Path file : implementation) {
        if (!module.origin().trusted() && Files.exists(file)
            && Files.isSameFile(file, Path.of(module.source().name()))) {
          modules.add(module);
          loadedImplementation.add(file);
        }
      }
    }
    return modules;
  }

  private static Locking write(Map<Path, Lock> locks) {
    List<Locking.Written> written = new ArrayList<>();
    for (Path path : locks.keySet()) {
      Lock lock = locks.get(path);
      try {
        LockFile.write(lock, path);
      } catch (IOException failure) {
        return new Locking(written,
            List.of(Diagnostics.ofFile("cannot-lock", path.toString(), "cannot write " + path + ": " + failure)), 2);
      }
      written.add(new Locking.Written(path, lock.laws().size(), lock.definitions().size()));
    }
    return new Locking(written, List.of(), 0);
  }

  private static Locking refused(String code, Path path, String message, int exitCode) {
    return new Locking(List.of(), List.of(Diagnostics.ofFile(code, path.toString(), message)), exitCode);
  }
}
