package dev.rebend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rebend.report.Diagnostic;
import dev.rebend.report.Entry;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** L1, B2: comments, blank lines, line ends and the choice of blanks change nothing; columns count only relatively. */
class LayoutTest {
  private static final Pattern OPEN_QUOTE = Pattern.compile("(?m)^[^\"\\n]*(\"[^\"\\n]*\"[^\"\\n]*)*\"[^\"\\n]*$");

  /** Cases of one file, and with no string that spans lines, as that would take the changes into its value. */
  @Provide
  Arbitrary<ConformanceCase> cases() {
    return Arbitraries.of(ConformanceCase.all().stream()
        .filter(each -> each.isOneFile() && !each.runsAway() && !OPEN_QUOTE.matcher(each.text()).find()).toList());
  }

  @Property(seed = "1", tries = 200)
  void layoutThatDoesNotMatterChangesNothing(@ForAll("cases") ConformanceCase each, @ForAll Random random)
      throws IOException {
    try (Project project = new Project()) {
      Entry original = project.check(each.text());
      String changed = relaid(each.text(), random);

      Entry entry = project.check(changed);

      assertThat(entry.verdict()).as(changed).isEqualTo(original.verdict()).hasToString(each.verdict());
      assertThat(Project.statuses(entry)).as(changed).isEqualTo(Project.statuses(original));
      assertThat(withoutPlaces(entry)).as(changed).isEqualTo(withoutPlaces(original));
      if (!each.main().isEmpty()) {
        assertThat(project.valueOf("main", true)).as(changed).isEqualTo(each.main());
      }
    }
  }

  private static String relaid(String text, Random random) {
    String shift = " ".repeat(random.nextInt(4));
    StringBuilder changed = new StringBuilder();
    for (String line : text.lines().toList()) {
      boolean takesTabs = !line.contains("\"") && !line.contains("'") && random.nextBoolean();
      changed.append(oneOf(random, "", "", "\n", " \t\r\n", "# case x: (\n", "      # ü 🎉\n"))
          .append(shift).append(takesTabs ? line.replace(' ', '\t') : line)
          .append(oneOf(random, "", "", "  ", "\t# def ?TODO")).append(oneOf(random, "\n", "\r\n"));
    }
    return random.nextBoolean() ? changed.toString() : changed.toString().stripTrailing();
  }

  private static List<List<Object>> withoutPlaces(Entry entry) {
    return entry.diagnostics().stream().map((Diagnostic each) ->
        List.<Object>of(each.code(), each.message().replaceAll("line \\d+", "line"), each.details(), each.context()))
        .toList();
  }

  private static String oneOf(Random random, String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
