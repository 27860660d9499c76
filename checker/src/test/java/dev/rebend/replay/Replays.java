package dev.rebend.replay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rebend.Options;
import dev.rebend.Project;
import dev.rebend.Rebend;
import dev.rebend.report.Definition;
import dev.rebend.report.Entry;
import dev.rebend.report.Outcome;
import dev.rebend.report.Replay;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Replays through the public API, and looks up results. */
final class Replays {
  static final Path PROJECTS = Path.of("src/test/resources/replay/projects");
  static final Path PROBES = Path.of("src/test/resources/replay/probes");
  static final Path EXAMPLES = Path.of("../examples");

  private Replays() {}

  static Entry replay(Path path, Options options) {
    List<Entry> entries = new Rebend(options).replay(path).entries();
    assertThat(entries).hasSize(1);
    return entries.getFirst();
  }

  /** Replays declarations, after {@code import Base}, as {@code main.bend}. */
  static Entry replay(Project project, String declarations) {
    return replay(project.write("main.bend", "import Base\n" + declarations), project.options());
  }

  static List<Definition> replayed(Entry entry) {
    return entry.definitions().stream().filter(definition -> definition.replay() != null).toList();
  }

  static Definition definition(Entry entry, String name) {
    return entry.definitions().stream().filter(definition -> definition.name().equals(name)).findFirst()
        .orElseThrow(() -> new AssertionError("there is no " + name + ": " + entry.diagnostics()));
  }

  /** The result of a theorem, which must have this outcome. */
  static Replay result(Entry entry, String name, Outcome outcome) {
    Replay replay = definition(entry, name).replay();
    assertThat(replay).as("%s: %s", name, entry.diagnostics()).isNotNull();
    assertThat(replay.outcome()).as("%s: %s %s", name, replay, entry.diagnostics()).isEqualTo(outcome);
    return replay;
  }

  static List<Path> childrenOf(Path folder) {
    try (Stream<Path> children = Files.list(folder)) {
      return children.sorted().toList();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
