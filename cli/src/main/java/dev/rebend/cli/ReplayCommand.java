package dev.rebend.cli;

import dev.rebend.Options;
import dev.rebend.Rebend;
import dev.rebend.report.Report;
import java.nio.file.Path;

/** {@code rebend replay}. */
final class ReplayCommand extends ReportCommand {
  ReplayCommand(Console console) {
    super(console, "replay", """
        Check, then run each theorem on concrete values.
        Floats are real binary32, and tensors are compared with a reference evaluator.
        This is testing: it can refute a theorem, and never verifies one.
        """, """
        # Replay every PROOF.bend below a folder.
        rebend replay proofs
        # Try harder on some laws, with other random values.
        rebend replay PROOF.bend --only 'Laws.add*' --instances 1000 --seed 7
        # Write a page to read in a browser.
        rebend replay proofs --format html --output report.html
        """);
    option("--only", "GLOB", String.class, "Replay only the theorems whose names match; * and ? are wildcards.");
    option("--instances", "N", Integer.class,
        "Instances to run each theorem on (default " + Options.DEFAULT_INSTANCES + ").");
    option("--seed", "N", Long.class, "The seed of the random instances (default 0).");
    flag("--strict", "Make an unexercised or skipped theorem leave the verdict undecided.");
    option("--reference", "FILE", Path.class, "The reference laws (default the REFERENCE.bend beside the entry).");
    reportOptions();
  }

  @Override
  Report report(Options options, Path[] paths) {
    options.only(value("--only", null)).instances(positive("--instances", Options.DEFAULT_INSTANCES))
        .seed(value("--seed", 0L)).strict(has("--strict")).reference(value("--reference", null));
    try (ProgressBar bar = new ProgressBar(console.err())) {
      return new Rebend(options.progress(bar)).replay(paths);
    }
  }
}
