package dev.rebend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rebend.report.Diagnostic;
import dev.rebend.report.Entry;
import dev.rebend.report.Severity;
import dev.rebend.report.Status;
import dev.rebend.report.Verdict;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** Programs as they are while someone is editing them. */
class TyposTest {
  private static final Pattern TOKEN = Pattern.compile("[\\w.]+|\\S");

  @Provide
  Arbitrary<String> editedCases() {
    List<ConformanceCase> cases = ConformanceCase.all().stream()
        .filter(each -> each.isOneFile() && !each.name().startsWith("base/")).toList();
    return Arbitraries.randomValue(random -> edited(cases.get(random.nextInt(cases.size())).text(), random));
  }

  @Property(seed = "1", tries = 400)
  void everyFailureIsExplainedAndNoneIsACrash(@ForAll("editedCases") String text) throws IOException {
    try (Project project = new Project()) {
      project.options().maxSteps(200_000);

      Entry entry = project.check(text);

      assertThat(entry.diagnostics()).extracting(Diagnostic::code).doesNotContain("internal-error");
      assertThat(entry.diagnostics().stream().anyMatch(each -> each.severity() == Severity.ERROR))
          .isEqualTo(entry.verdict() == Verdict.REJECTED || entry.diagnostics().stream()
              .anyMatch(each -> each.code().equals("limit")));
      if (entry.verdict() == Verdict.VERIFIED) {
        assertThat(entry.definitions()).allMatch(definition -> definition.status() == Status.VERIFIED);
      }
    }
  }

  /** Drops one token, cuts the text off there, or puts another of its tokens in that place. */
  private static String edited(String original, Random random) {
    String text = original.replaceAll("(?m)^#.*", "") + "\n#";
    List<MatchResult> tokens = TOKEN.matcher(text).results().toList();
    MatchResult token = tokens.get(random.nextInt(tokens.size()));
    String other = tokens.get(random.nextInt(tokens.size())).group();
    return text.substring(0, token.start()) + switch (random.nextInt(6)) {
      case 0 -> "";
      case 1 -> text.substring(token.end());
      default -> other + text.substring(token.end());
    };
  }
}
