package dev.rebend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rebend.report.Definition;
import dev.rebend.report.Diagnostic;
import dev.rebend.report.Entry;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A temporary folder of Bend files, checked through the public API. Its package store is {@code store/}. */
public final class Project implements AutoCloseable {
  private final Path folder;
  private final Options options;

  public Project() {
    try {
      folder = Files.createTempDirectory("rebend").toRealPath();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
    // A fault that makes something loop then fails its test quickly.
    options = new Options().jobs(1).maxSteps(20_000_000).lib(path("store"));
  }

  public Options options() {
    return options;
  }

  public Path path(String name) {
    return folder.resolve(name);
  }

  public Path write(String name, String text) {
    return write(name, text.getBytes(StandardCharsets.UTF_8));
  }

  public Path write(String name, byte[] bytes) {
    try {
      Files.createDirectories(path(name).getParent());
      return Files.write(path(name), bytes);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  /** Checks a text as {@code main.bend}. */
  public Entry check(String text) {
    return check(write("main.bend", text));
  }

  public Entry check(Path entry) {
    List<Entry> entries = new Rebend(options).check(entry).entries();
    assertThat(entries).hasSize(1);
    return entries.getFirst();
  }

  /** The value of a term in {@code main.bend}, which must have one. */
  public String valueOf(String term, boolean symbolic) {
    Evaluation evaluation = new Rebend(options).evaluate(path("main.bend"), term, symbolic);
    assertThat(evaluation.errors()).as("the errors of %s", term).isEmpty();
    return evaluation.value();
  }

  /** Each diagnostic as {@code code line:column}, or as its code alone if it has no place. */
  public static List<String> places(Entry entry) {
    return entry.diagnostics().stream().map(Project::place).toList();
  }

  private static String place(Diagnostic diagnostic) {
    return diagnostic.code() + (diagnostic.line() == null ? "" : " " + diagnostic.line() + ":" + diagnostic.column());
  }

  /** Each definition as {@code name status}, followed by {@code by cause} if it has one. */
  public static List<String> statuses(Entry entry) {
    return entry.definitions().stream().map(Project::status).toList();
  }

  private static String status(Definition definition) {
    String cause = definition.cause() == null ? "" : " by " + definition.cause();
    return definition.name() + " " + definition.status() + cause;
  }

  @Override
  public void close() throws IOException {
    try (Stream<Path> below = Files.walk(folder)) {
      for (Path path : below.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(path);
      }
    }
  }
}
