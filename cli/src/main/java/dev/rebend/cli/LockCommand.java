package dev.rebend.cli;

import dev.rebend.Locking;
import dev.rebend.Rebend;
import dev.rebend.report.TextFormat;
import java.nio.file.Path;

/** {@code rebend lock}. */
final class LockCommand extends ProgramCommand {
  LockCommand(Console console) {
    super(console, "lock", """
        Write laws.lock, which keeps the laws from being weakened.
        While it stands beside an entry, check and replay reject a law that is removed
        or changed, and a change to any definition that a law's statement reaches.
        """, """
        # Lock the laws of every PROOF.bend below a folder.
        rebend lock proofs
        # Leave the code that the laws are about free to change.
        rebend lock PROOF.bend --implementation sort.bend
        """);
    parameter("PATH", "1", Path.class, "A file or a folder, as for check. Its laws may still be open.");
    spec.addOption(optionOf("--implementation", "FILE", Path[].class,
        "A file whose defs may change their bodies. Repeat it for several.").converters(Command::path).build());
    option("--reference", "FILE", Path.class, "The reference laws (default the REFERENCE.bend beside the entry).");
    programOptions();
  }

  @Override
  int run() {
    Locking locking = new Rebend(options().reference(value("--reference", null)))
        .lock(value(0, null), value("--implementation", new Path[0]));
    console.err().print(TextFormat.write(locking.errors(), isColoured(console.err())));
    for (Locking.Written lock : locking.written()) {
      console.out().print(lock.file().toString().replaceAll("\\p{Cntrl}+", " ") + ": locked " + lock.laws()
          + " law(s), and " + lock.definitions() + " definition(s) that they reach\n");
    }
    return locking.exitCode();
  }
}
