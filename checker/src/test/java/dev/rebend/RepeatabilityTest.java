package dev.rebend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rebend.report.Entry;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** A report depends on the program alone: not on the run, the threads, or which of them finishes first. */
class RepeatabilityTest {
  /** Declarations of every status. {@code F} is the name being declared; {@code G} and {@code H} are others. */
  private static final List<String> FORMS = List.of(
      "def F() -> Nat: 0n",
      "def F() -> Nat: 0n",
      "def F() -> Nat: Nat.add(G(), H())",
      "def F() -> Nat: Nat.add(G(), H())",
      "def F() -> Nat:\n  e : {G() == 0n : Nat} = {==}\n  H()",
      "def F() -> Nat:\n  e : {G() == 0n : Nat} = {==}\n  ?TODO",
      "def F() -> Nat:\n  e : {List.length(&2, Nat, List.range(300n)) == 300n : Nat} = {==}\n  -x : Nat = 1\n  0n",
      "def F() -> Nat:\n  e : {List.length(&2, Nat, List.range(99999n)) == 0n : Nat} = {==}\n  0n",
      "def F() -> Nat:\n  -e = G()\n  0n",
      "def F() -> Nat: x => x",
      "def F() -> Nat: F()",
      "def F?() -> Nat: G()",
      "def F?() -> Nat: 0n",
      "def F() -> Nat: )",
      "law F: Nat",
      "law F: Nat\ndef F(): G()");

  @Provide
  Arbitrary<String> programs() {
    return Arbitraries.randomValue(random -> {
      StringBuilder text = new StringBuilder("import Base\ndef f0() -> Nat: 0n\n");
      for (int i = 1; i < 16; i++) {
        text.append(FORMS.get(random.nextInt(FORMS.size())).replaceAll("\\bF\\b", "f" + i)
            .replace("G", "f" + random.nextInt(Math.min(i + 2, 16))).replace("H", "f" + random.nextInt(i)));
        text.append('\n');
      }
      return text.toString();
    });
  }

  @Property(seed = "1", tries = 60)
  void aProgramFullOfFaultsGetsOneReport(@ForAll("programs") String program) throws IOException {
    try (Project project = new Project()) {
      Path file = project.write("main.bend", program);
      assertRepeats(jobs -> {
        project.options().jobs(jobs).maxSteps(50_000);
        return project.check(file);
      });
    }
  }

  @Provide
  Arbitrary<ConformanceCase> cases() {
    return Arbitraries.of(ConformanceCase.all());
  }

  @Property(seed = "1", tries = 60)
  void aConformanceCaseGetsOneReport(@ForAll("cases") ConformanceCase each) {
    assertRepeats(jobs -> each.check(each.options().jobs(jobs)));
  }

  private static void assertRepeats(IntFunction<Entry> checkWithJobs) {
    Entry first = checkWithJobs.apply(1);

    for (int jobs : new int[] {1, 4, 4}) {
      assertThat(withoutTimings(checkWithJobs.apply(jobs))).isEqualTo(withoutTimings(first));
    }
  }

  private static List<Object> withoutTimings(Entry entry) {
    return Arrays.asList(entry.file(), entry.verdict(), entry.exitCode(), entry.prelude(), entry.sources(),
        entry.diagnostics(), entry.definitions());
  }
}
