package dev.rebend.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rebend.Options;
import dev.rebend.Rebend;
import dev.rebend.report.Format;
import dev.rebend.report.Report;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ProofsTest {
  private static final Path PROOFS = Path.of("../examples/tensor");

  @Test
  void theLawsAreProvenAndHoldOnRealFloats() {
    Report report = new Rebend(new Options().strict(true).only("Laws.*").instances(20)).replay(PROOFS);

    assertTrue(report.passed(), () -> Format.TEXT.write(report));
  }

  @Test
  void theProgramComputesItsTotals() {
    String value = new Rebend().evaluate(PROOFS.resolve("main.bend"), "main", false).value();

    assertEquals("Some{[32.0, 34.0, 36.0]}", value);
  }
}
