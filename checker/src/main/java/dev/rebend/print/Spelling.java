package dev.rebend.print;

import dev.rebend.kernel.Constructor;
import dev.rebend.kernel.Global;
import dev.rebend.kernel.Origin;
import java.util.Map;

/** How top-level names are written: with a prefix for their file if there is one, and else by its path (M4). */
public record Spelling(Map<String, String> prefixes) {
  public static final Spelling BY_PATH = new Spelling(Map.of());

  public String of(Global global) {
    return of(global.origin(), global.name());
  }

  public String of(Constructor constructor) {
    return of(constructor.origin(), constructor.name());
  }

  private String of(Origin origin, String name) {
    if (origin.isRoot()) {
      return name;
    }
    String prefix = prefixes.get(origin.path());
    return prefix != null ? prefix + name : origin.path() + "." + name;
  }
}
