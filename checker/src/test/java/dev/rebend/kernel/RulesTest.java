package dev.rebend.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rebend.Options;
import dev.rebend.Project;
import dev.rebend.Rebend;
import dev.rebend.report.Definition;
import dev.rebend.report.Diagnostic;
import dev.rebend.report.Entry;
import dev.rebend.report.Severity;
import dev.rebend.report.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Both sides of each check in the kernel. In the files of {@code kernel/}, a declaration is verified unless its first
 * line ends in {@code #!} and either the code of its error or its status.
 */
class RulesTest {
  private static final Path FOLDER = Path.of("src/test/resources/kernel");
  private static final String MARK = "#! ";

  static List<Path> files() throws IOException {
    try (Stream<Path> files = Files.list(FOLDER)) {
      return files.sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("files")
  void eachDeclarationGetsTheResultThatItIsMarkedWith(Path file) throws IOException {
    List<String> lines = Files.readAllLines(file);

    Entry entry = new Rebend(new Options().jobs(1).maxSteps(300_000)).check(file).entries().getFirst();

    assertThat(entry.definitions())
        .hasSameSizeAs(lines.stream().filter(line -> line.matches("(type|law) .*|def .*\\) ->.*")).toList())
        .allSatisfy(definition -> assertThat(resultOf(definition, entry)).as(definition.name())
            .isEqualTo(markOf(lines.get(definition.line() - 1))));
  }

  @Test
  void onlyAPreludeMayHavePrimitivesAndForeignDefs() throws IOException {
    String declarations = """
        law Handle: Type
        def IO(-A: Type) -> Type: A -> A
        def open() -> IO(Handle):
          import "open.c"
        """;
    try (Project project = new Project()) {
      project.options().base(project.write("base.bend", declarations));

      assertThat(Project.statuses(project.check("""
          import Base
          law Own: Type
          def user() -> IO(Handle): open()
          """))).containsExactly("Own open", "user verified");
    }
  }

  private static String markOf(String line) {
    return line.contains(MARK) ? line.substring(line.indexOf(MARK) + MARK.length()) : Status.VERIFIED.toString();
  }

  private static String resultOf(Definition definition, Entry entry) {
    return entry.diagnostics().stream()
        .filter(each -> each.severity() == Severity.ERROR && definition.name().equals(each.definition()))
        .map(Diagnostic::code).findFirst().orElse(definition.status().toString());
  }
}
