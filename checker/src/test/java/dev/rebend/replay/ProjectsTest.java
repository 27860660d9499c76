package dev.rebend.replay;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.rebend.Options;
import dev.rebend.report.Entry;
import dev.rebend.report.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each project's {@code expected.json} has its verdict and outcomes, which are model-labelled, and says why. */
class ProjectsTest {
  static List<Path> projects() {
    return Replays.childrenOf(Replays.PROJECTS);
  }

  @ParameterizedTest
  @MethodSource("projects")
  void reachesTheExpectedOutcomes(Path project) throws IOException {
    JsonNode expected = new ObjectMapper().readTree(project.resolve("expected.json").toFile());

    Entry entry = Replays.replay(project.resolve("PROOF.bend"), new Options());

    expected.get("outcomes").forEachEntry(
        (name, outcome) -> Replays.result(entry, name, Outcome.valueOf(outcome.asText().toUpperCase(Locale.ROOT))));
    assertThat(entry.verdict()).hasToString(expected.get("verdict").asText());
  }
}
