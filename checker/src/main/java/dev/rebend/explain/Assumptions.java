package dev.rebend.explain;

import dev.rebend.kernel.Global;
import dev.rebend.load.Dependencies;
import dev.rebend.load.Unit;
import dev.rebend.print.Spelling;
import dev.rebend.report.Evidence;
import dev.rebend.report.Proof;
import dev.rebend.verify.Verification;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.SequencedSet;
import java.util.Set;

/** What each declaration finally rests on, itself included. */
final class Assumptions {
  /** The gravest come first, so that a list that is cut keeps them. */
  private static final List<String> KINDS =
      List.of("open-law", "todo", "unsafe", "foreign", "primitive", "erased-evidence");

  private record Source(Global global, String kind, String name) {}

  private final List<Source> sources = new ArrayList<>();
  /** Indices into the sources. */
  private final Map<Global, BitSet> reached = new HashMap<>();

  Assumptions(Collection<Global> roots, Verification verification, Spelling spelling) {
    Set<Global> unfinished = new HashSet<>();
    for (Unit unit : verification.program().units()) {
      if (!unit.todos().isEmpty()) {
        unfinished.add(unit.global());
      }
    }
    Map<Global, List<Global>> users = new HashMap<>();
    for (Global global : Dependencies.reachedFrom(roots)) {
      reached.put(global, new BitSet());
      Dependencies.of(global).forEach(used -> users.computeIfAbsent(used, _ -> new ArrayList<>()).add(global));
      String kind = unfinished.contains(global) ? "todo" : kindOf(global, verification);
      if (kind != null) {
        sources.add(new Source(global, kind, spelling.of(global)));
      }
    }
    sources.sort(
        Comparator.comparingInt((Source source) -> KINDS.indexOf(source.kind)).thenComparing(Source::name));
    for (int i = 0; i < sources.size(); i++) {
      reached.get(sources.get(i).global).set(i);
    }
    spread(new LinkedHashSet<>(roots), users);
    // A reference law is tested, and is assumed only by what cites it.
    for (int i = 0; i < sources.size(); i++) {
      if (verification.program().isReferenceLaw(sources.get(i).global)) {
        reached.get(sources.get(i).global).clear(i);
      }
    }
  }

  private static String kindOf(Global global, Verification verification) {
    return global.isPrimitive() ? "primitive"
        : global.isForeign() ? "foreign"
        : global.isUnsafe() ? "unsafe"
        : global.form() == Global.Form.LAW && global.body() == null && !global.hasFailed() ? "open-law"
        : verification.theorems().evidenceOf(global) == Evidence.ERASED ? "erased-evidence" : null;
  }

  /** In program order most declarations are visited once. */
  private void spread(SequencedSet<Global> unvisited, Map<Global, List<Global>> users) {
    sources.stream().map(Source::global).filter(global -> !unvisited.contains(global)).forEach(unvisited::addFirst);
    while (!unvisited.isEmpty()) {
      Global used = unvisited.removeFirst();
      for (Global user : users.getOrDefault(used, List.of())) {
        BitSet known = reached.get(user);
        int before = known.cardinality();
        known.or(reached.get(used));
        if (known.cardinality() > before) {
          unvisited.add(user);
        }
      }
    }
  }

  List<Proof.Assumption> of(Global global, int most) {
    BitSet indices = reached.get(global);
    List<Proof.Assumption> assumptions = new ArrayList<>();
    indices.stream().limit(most).mapToObj(sources::get)
        .forEach(source -> assumptions.add(new Proof.Assumption(source.kind, source.name)));
    if (indices.cardinality() > most) {
      assumptions.add(new Proof.Assumption(Proof.OMITTED, (indices.cardinality() - most) + " more"));
    }
    return assumptions;
  }
}
