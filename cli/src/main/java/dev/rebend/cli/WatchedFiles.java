package dev.rebend.cli;

import dev.rebend.report.Diagnostic;
import dev.rebend.report.Entry;
import dev.rebend.report.Report;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The files that a report depends on, present or not. They are polled, which works on every file system. */
final class WatchedFiles {
  private static final Duration POLL_INTERVAL = Duration.ofMillis(200);
  /** Files that change an entry's result just by being beside it. */
  private static final List<String> COMPANIONS = List.of("LAWS.bend", "REFERENCE.bend", "laws.lock");
  private static final Pattern IMPORT = Pattern.compile("import\\s+([\\w./@-]+)");

  /** The key tells a file from one that was moved into its place. */
  private record Stamp(FileTime modified, long size, Object key) {}

  private final List<Path> named;
  private final Path store;
  private Set<Path> reached = Set.of();
  /** Of the files that existed when the last run began. */
  private Map<Path, Stamp> stamps = Map.of();

  /** Takes the files and folders of the command line, and the package store. */
  WatchedFiles(List<Path> named, Path store) {
    this.named = named;
    this.store = store;
  }

  /** Makes a report and learns its files from it. An edit that is made meanwhile counts as a change. */
  Report around(Supplier<Report> run) {
    Set<Path> known = files();
    Map<Path, Stamp> before = stampsOf(known);
    Instant start = Instant.now();
    Report report = run.get();
    reached = reachedBy(report);
    stamps = new HashMap<>();
    for (Path file : files()) {
      Stamp stamp = known.contains(file) ? before.get(file) : stampOf(file);
      if (stamp != null && (known.contains(file) || stamp.modified.toInstant().isBefore(start))) {
        stamps.put(file, stamp);
      }
    }
    return report;
  }

  boolean hasChanged() {
    return !stampsOf(files()).equals(stamps);
  }

  /** False if the thread was interrupted first. */
  boolean awaitChange() {
    try {
      do {
        Thread.sleep(POLL_INTERVAL);
      } while (!hasChanged());
      return true;
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  private Set<Path> reachedBy(Report report) {
    Set<Path> files = new HashSet<>();
    for (Entry entry : report.entries()) {
      COMPANIONS.forEach(name -> files.add(Path.of(entry.file()).resolveSibling(name)));
      entry.sources().forEach(source -> files.add(Path.of(source.file())));
      entry.diagnostics().forEach(diagnostic -> addImported(diagnostic, files));
    }
    return files;
  }

  /** An import that failed is not among the sources, but it has a diagnostic, which quotes its line. */
  private void addImported(Diagnostic diagnostic, Set<Path> files) {
    Matcher line = IMPORT.matcher(diagnostic.excerpt() == null ? "" : diagnostic.excerpt().text().strip());
    if (line.lookingAt()) {
      String path = line.group(1);
      files.add(Path.of(diagnostic.file()).resolveSibling(path));
      files.addAll(List.of(store, store.resolve(path), store.resolve("names")));
    }
  }

  private Set<Path> files() {
    Set<Path> files = new HashSet<>(reached);
    for (Path path : named) {
      if (Files.isDirectory(path)) {
        addSources(path.toFile(), files);
      } else {
        files.add(path);
      }
    }
    return files;
  }

  /** Not the folder itself, which changes with an editor's swap files and with our own reports. */
  private static void addSources(File folder, Set<Path> files) {
    File[] children = folder.listFiles(child -> !child.getName().startsWith("."));
    for (File child : children == null ? new File[0] : children) {
      if (child.getName().endsWith(".bend") && !child.isDirectory()) {
        files.add(child.toPath());
      } else if (!Files.isSymbolicLink(child.toPath())) {
        addSources(child, files);
      }
    }
  }

  private static Map<Path, Stamp> stampsOf(Set<Path> files) {
    Map<Path, Stamp> stamps = new HashMap<>();
    for (Path file : files) {
      if (stampOf(file) instanceof Stamp stamp) {
        stamps.put(file, stamp);
      }
    }
    return stamps;
  }

  /** Null for a missing file. */
  private static Stamp stampOf(Path file) {
    try {
      BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
      return new Stamp(attributes.lastModifiedTime(), attributes.size(), attributes.fileKey());
    } catch (IOException missing) {
      return null;
    }
  }
}
