package dev.rebend.load;

import dev.rebend.kernel.Constructor;
import dev.rebend.kernel.Global;
import dev.rebend.kernel.Terms;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Function;

/** Which top-level names a declaration's core terms mention. A constructor counts as its datatype. */
public final class Dependencies {
  private Dependencies() {}

  /** Those of a def's or law's type, or of a datatype's signature and fields. */
  public static Set<Global> ofSignature(Global global) {
    Set<Global> names = new LinkedHashSet<>();
    if (global.type() != null) {
      Terms.addNames(global.type(), names);
    }
    for (Constructor constructor : global.constructors()) {
      for (Constructor.Field field : constructor.fields()) {
        Terms.addNames(field.type(), names);
      }
    }
    return names;
  }

  public static Set<Global> of(Global global) {
    Set<Global> names = ofSignature(global);
    if (global.body() != null) {
      Terms.addNames(global.body(), names);
    }
    return names;
  }

  public static Set<Global> of(Unit unit) {
    return unit.global() == null ? Set.of() : unit.hasBody() ? of(unit.global()) : ofSignature(unit.global());
  }

  /** The roots, and all that they reach. */
  public static Set<Global> reachedFrom(Collection<Global> roots) {
    return closure(roots, Dependencies::of);
  }

  public static <T> Set<T> closure(Collection<T> roots, Function<T, ? extends Collection<T>> next) {
    Set<T> reached = new LinkedHashSet<>(roots);
    Deque<T> unvisited = new ArrayDeque<>(reached);
    while (!unvisited.isEmpty()) {
      for (T neighbour : next.apply(unvisited.poll())) {
        if (reached.add(neighbour)) {
          unvisited.add(neighbour);
        }
      }
    }
    return reached;
  }
}
