package dev.rebend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rebend.report.Diagnostic;
import dev.rebend.report.Entry;
import dev.rebend.report.Severity;
import dev.rebend.report.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The verdicts, places and normal forms that the reference checker gives. */
class ConformanceTest {
  static List<ConformanceCase> cases() {
    return ConformanceCase.all();
  }

  /** By folder, and the rules by letter. Mutation testing starts each test anew, which costs more than a case does. */
  static Stream<Named<List<ConformanceCase>>> groups() {
    return cases().stream().collect(Collectors.groupingBy(ConformanceCase::group, TreeMap::new, Collectors.toList()))
        .entrySet().stream().map(group -> Named.of(group.getKey(), group.getValue()));
  }

  @ParameterizedTest
  @MethodSource("groups")
  void givesTheVerdictAndThePlaceOfTheFirstError(List<ConformanceCase> group) {
    assertThat(group).allSatisfy(expected -> assertAgrees(expected.check(expected.options()), expected));
  }

  /** No case needs native arithmetic: by unfolding alone, none runs out of steps. */
  @Tag("repeats")
  @ParameterizedTest
  @MethodSource("groups")
  void givesTheSameWithoutNativeArithmetic(List<ConformanceCase> group) {
    assertThat(group).allSatisfy(
        expected -> assertAgrees(expected.check(expected.options().useNative(false)), expected));
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void givesTheNormalFormOfMain(boolean useNative) {
    assertThat(cases()).filteredOn(each -> !each.main().isEmpty()).isNotEmpty().allSatisfy(expected ->
        assertThat(new Rebend(expected.options().useNative(useNative)).evaluate(expected.file(), "main", true))
            .isEqualTo(new Evaluation(expected.main(), List.of(), 0)));
  }

  @Test
  void entriesThatShareFilesGetTheResultsThatTheyGetAlone() {
    List<ConformanceCase> sharing = cases().stream().filter(each -> each.name().startsWith("entries/")).toList();

    for (List<ConformanceCase> order : List.of(sharing, sharing.reversed())) {
      Path[] files = order.stream().map(ConformanceCase::file).toArray(Path[]::new);
      List<Entry> entries = new Rebend(order.getFirst().options()).check(files).entries();
      assertThat(entries).hasSameSizeAs(order);
      for (int i = 0; i < files.length; i++) {
        assertAgrees(entries.get(i), order.get(i));
      }
    }
  }

  /** A file without a row would silently go untested, and a row without a file would pass as rejected. */
  @Test
  void eachCaseHasAFileAndARow() throws IOException {
    List<Path> listed = cases().stream().map(ConformanceCase::file).toList();

    assertThat(listed).doesNotHaveDuplicates().allMatch(Files::isRegularFile);
    try (Stream<Path> below = Files.walk(ConformanceCase.FOLDER, 2)) {
      assertThat(below.filter(path -> ConformanceCase.FOLDER.relativize(path).getNameCount() == 2)
          .filter(path -> !path.getParent().endsWith("entries")))
          .allMatch(path -> listed.stream().anyMatch(file -> file.startsWith(path)), "has a row");
    }
  }

  private static void assertAgrees(Entry entry, ConformanceCase expected) {
    assertThat(entry.verdict().toString()).as("%s, with %s", expected, entry.diagnostics())
        .isIn(expected.allowedVerdicts());
    assertThat(entry.exitCode())
        .isEqualTo(entry.verdict() == Verdict.VERIFIED ? 0 : entry.verdict() == Verdict.UNDECIDED ? 3 : 1);
    assertThat(entry.diagnostics()).extracting(Diagnostic::code).doesNotContain("internal-error");
    if (!expected.error().isEmpty()) {
      String[] place = expected.error().split(":", -1);
      Diagnostic first =
          entry.diagnostics().stream().filter(each -> each.severity() == Severity.ERROR).findFirst().orElseThrow();
      assertThat(Path.of(first.file())).hasFileName(place[0]);
      // The reference sometimes blames the line of the term around the fault.
      assertThat(first.line()).as("the line of %s", first).isCloseTo(Integer.parseInt(place[1]), Offset.offset(2));
    }
  }
}
