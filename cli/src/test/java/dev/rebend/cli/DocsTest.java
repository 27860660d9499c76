package dev.rebend.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Follows the docs as a reader would. */
class DocsTest {
  private static final Path ROOT = Path.of("..");
  private static final List<String> OPTIONS_THAT_CREATE = List.of("--output", "--cache");

  @TempDir
  private Path folder;

  private static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
      return Stream.concat(Stream.of(ROOT.resolve("README.md"), ROOT.resolve("examples/README.md")),
          docs.filter(file -> file.toString().endsWith(".md")).sorted()).toList();
    }
  }

  static List<Path> pagesWithCommands() throws IOException {
    List<Path> found = new ArrayList<>();
    for (Path page : pages()) {
      if (new Page(page).steps().stream().anyMatch(Page.Call.class::isInstance)) {
        found.add(page);
      }
    }
    assertThat(found).contains(ROOT.resolve("README.md"), ROOT.resolve("docs/tutorial.md"));
    return found;
  }

  @ParameterizedTest
  @MethodSource("pagesWithCommands")
  void commandsDoWhatThePageShows(Path page) throws IOException {
    try (Stream<Path> examples = Files.walk(ROOT.resolve("examples"))) {
      for (Path source : examples.toList()) {
        Files.copy(source, folder.resolve(ROOT.relativize(source)));
      }
    }
    for (Page.Step step : new Page(page).steps()) {
      switch (step) {
        case Page.Write(String path, String text) -> {
          Files.createDirectories(folder.resolve(path).getParent());
          Files.writeString(folder.resolve(path), text);
        }
        case Page.Call call -> run(call);
      }
    }
  }

  @Test
  void theJavaExampleIsATestThatRuns() throws IOException {
    String source = Files.readString(Path.of("src/test/java/dev/rebend/cli/ProofsTest.java"));

    assertThat(ROOT.resolve("docs/api.md")).content().contains(source.substring(source.indexOf("import ")));
  }

  private void run(Page.Call call) {
    Run run = Run.of(inFolder(call.words()).toArray());

    assertThat(run.exitCode()).as("%s: %s", call.line(), run).isEqualTo(call.exitCode());
    if (call.output() != null) {
      assertThat(run.out().replace(folder + "/", "")).as(call.line()).matches(patternOf(call.output()));
    }
  }

  /** A JVM cannot change its working folder, so the paths are made absolute. */
  private List<String> inFolder(List<String> words) {
    List<String> resolved = new ArrayList<>();
    String previous = "";
    for (String word : words) {
      boolean isPath = OPTIONS_THAT_CREATE.contains(previous) || Files.exists(folder.resolve(word));
      resolved.add(isPath ? folder.resolve(word).toString()
          : previous.equals("--format") ? word.replace("=", "=" + folder + "/") : word);
      previous = word;
    }
    return resolved;
  }

  private static String patternOf(String shown) {
    return shown.lines().map(line -> line.equals("...") ? "(?s:.*?)"
        : Stream.of(line.split("\\.\\.\\.", -1)).map(Pattern::quote).collect(joining(".*", "", "\n")))
        .collect(joining());
  }
}
