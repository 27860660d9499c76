package dev.rebend.verify;

import dev.rebend.load.Module;
import dev.rebend.load.Program;
import dev.rebend.print.Spelling;
import java.util.HashMap;
import java.util.Map;

/** How names are written in messages and reports. */
public final class Spellings {
  private Spellings() {}

  /** As the file itself would write them. */
  public static Spelling in(Module module) {
    return new Spelling(prefixes(module));
  }

  /** As the entry would write them. The reference file's own names stand bare, as it is an entry of sorts. */
  public static Spelling ofReport(Program program) {
    Map<String, String> prefixes = prefixes(program.entry());
    if (program.reference() != null) {
      prefixes.putIfAbsent(program.reference().origin().path(), "");
    }
    return new Spelling(prefixes);
  }

  private static Map<String, String> prefixes(Module module) {
    Map<String, String> prefixes = new HashMap<>();
    prefixes.put(module.origin().path(), "");
    for (Map.Entry<String, Module> alias : module.aliases().entrySet()) {
      prefixes.putIfAbsent(alias.getValue().origin().path(), alias.getKey() + ".");
    }
    return prefixes;
  }
}
