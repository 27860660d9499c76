package dev.rebend.load;

import dev.rebend.grammar.FileParser;
import dev.rebend.kernel.Constructor;
import dev.rebend.kernel.Global;
import dev.rebend.kernel.Origin;
import dev.rebend.source.SourceFile;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Our Base, read one declaration at a time as its names are asked for, because start-up time is most of a small check.
 * It is not checked at run time; a test checks all of it. Its declarations start in column 1, and no law has a fill.
 */
final class EmbeddedPrelude extends Namespace {
  static final SourceFile SOURCE = Sources.embedded("base.bend", "Base");

  /** Where each type, def and law starts, and each constructor's type. */
  private static final Map<String, Integer> OFFSETS = new HashMap<>();
  private static final Map<String, String> DATATYPES = new HashMap<>();

  static {
    String text = SOURCE.text();
    String datatype = null;
    for (int start = 0; start < text.length(); start = text.indexOf('\n', start) + 1) {
      char first = text.charAt(start);
      if (first == '@' || first == 'd' || first == 'l' || first == 't') {
        String name = nameAt(text, text.indexOf(' ', first == '@' ? text.indexOf("def", start) : start) + 1);
        OFFSETS.put(name, start);
        datatype = first == 't' ? name : null;
      } else if (datatype != null && text.startsWith("  ", start) && text.charAt(start + 2) != '#') {
        DATATYPES.put(nameAt(text, start + 2), datatype);
      }
    }
  }

  private final Module module = new Module(SOURCE, this, this);
  private final FileParser parser = new FileParser(SOURCE, Limits.DEFAULT.maxDepth());
  private final Set<String> started = new HashSet<>();

  EmbeddedPrelude() {
    super(new Origin("", true));
  }

  Module module() {
    return module;
  }

  private static String nameAt(String text, int start) {
    int end = start;
    while ("(<{: ".indexOf(text.charAt(end)) < 0) {
      end++;
    }
    return text.substring(start, end);
  }

  @Override
  synchronized Global declaredGlobal(String name) {
    read(name);
    return super.declaredGlobal(name);
  }

  @Override
  synchronized Constructor declaredConstructor(String name) {
    read(DATATYPES.get(name));
    return super.declaredConstructor(name);
  }

  @Override
  Collection<String> globalNames() {
    return OFFSETS.keySet();
  }

  @Override
  Collection<String> constructorNames() {
    return DATATYPES.keySet();
  }

  private void read(String name) {
    Integer offset = OFFSETS.get(name);
    if (offset != null && started.add(name)) {
      parser.seek(offset);
      Unit unit = new DeclarationReader(module, -1, Limits.DEFAULT).read(parser.next());
      if (unit.error() != null) {
        throw new IllegalStateException("the embedded prelude is malformed at " + name, unit.error());
      }
      Shortcuts.enable(unit.global());
    }
  }
}
