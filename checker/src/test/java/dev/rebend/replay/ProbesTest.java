package dev.rebend.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.rebend.Options;
import dev.rebend.report.Entry;
import dev.rebend.report.Outcome;
import dev.rebend.report.Status;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Laws without proofs, so that replay alone decides. The first word of each name is a model-labelled expectation. */
class ProbesTest {
  private static final Map<String, Outcome> EXPECTED =
      Map.of("true", Outcome.CONFIRMED, "false", Outcome.REFUTED, "vacuous", Outcome.UNEXERCISED);

  @TestFactory
  Stream<DynamicTest> eachLawHasTheOutcomeThatItsNameSays() {
    return Replays.childrenOf(Replays.PROBES).stream().flatMap(ProbesTest::lawsOf);
  }

  private static Stream<DynamicTest> lawsOf(Path file) {
    Entry entry = Replays.replay(file, new Options());
    assertThat(entry.definitions()).isNotEmpty().noneMatch(definition -> definition.status() == Status.REJECTED);
    return Replays.replayed(entry).stream().map(law -> dynamicTest(file.getFileName() + " " + law.name(),
        () -> Replays.result(entry, law.name(), EXPECTED.get(law.name().substring(0, law.name().indexOf('_'))))));
  }
}
