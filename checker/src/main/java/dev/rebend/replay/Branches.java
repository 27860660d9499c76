package dev.rebend.replay;

import dev.rebend.kernel.Constructor;
import dev.rebend.kernel.Global;
import dev.rebend.kernel.Term;
import dev.rebend.print.Spelling;
import dev.rebend.report.Replay;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** The leaves of a proof's case tree, and how many instances ran each. */
final class Branches {
  /** A parameter or a field, as far as the matches above have refined it. */
  private static final class Slot {
    private Constructor constructor;
    private List<Slot> fields;
    private boolean isOther;
  }

  private record Leaf(Term term, String pattern) {}

  private static final int LONGEST_PATTERN = 160;

  private final Spelling spelling;
  private final List<String> names = new ArrayList<>();
  private final List<Slot> parameters;
  private final List<Leaf> leaves = new ArrayList<>();
  private final IdentityHashMap<Term, Integer> runs = new IdentityHashMap<>();

  Branches(Global theorem, Spelling spelling) {
    this.spelling = spelling;
    for (Term type = theorem.type(); type instanceof Term.FunctionType parameter; type = parameter.codomain()) {
      names.add(parameter.name());
    }
    parameters = slots(theorem.arity());
    collect(theorem.body(), parameters, 0);
  }

  void count(List<Term> ran) {
    Set<Term> distinct = Collections.newSetFromMap(new IdentityHashMap<>());
    distinct.addAll(ran);
    distinct.forEach(leaf -> runs.merge(leaf, 1, Integer::sum));
  }

  /** Empty for a proof that does not branch. */
  List<Replay.Branch> report() {
    return leaves.size() < 2 ? List.of() : leaves.stream().map(leaf -> new Replay.Branch(leaf.pattern,
        leaf.term.span().file().name(), leaf.term.span().line(), runs.getOrDefault(leaf.term, 0))).toList();
  }

  /** A {@code \{}} is no leaf, and neither is a default after the last constructor (C11). */
  private void collect(Term node, List<Slot> pending, int ruledOut) {
    if (pending.isEmpty()) {
      leaves.add(new Leaf(node, pattern()));
    } else if (node instanceof Term.Lambda lambda) {
      collect(lambda.body(), pending.subList(1, pending.size()), 0);
    } else if (node instanceof Term.Match match) {
      Slot slot = pending.getFirst();
      slot.constructor = match.constructor();
      slot.fields = slots(match.constructor().fields().size());
      List<Slot> opened = new ArrayList<>(slot.fields);
      opened.addAll(pending.subList(1, pending.size()));
      collect(match.hit(), opened, 0);
      slot.constructor = null;
      slot.isOther = true;
      if (ruledOut + 1 < match.constructor().datatype().constructors().size()) {
        collect(match.miss(), pending, ruledOut + 1);
      }
      slot.isOther = false;
    }
  }

  private String pattern() {
    List<String> refined = new ArrayList<>();
    for (int i = 0; i < parameters.size(); i++) {
      if (parameters.get(i).constructor != null || parameters.get(i).isOther) {
        refined.add((i < names.size() ? names.get(i) : "_") + " = " + write(parameters.get(i)));
      }
    }
    String pattern = String.join(", ", refined);
    return pattern.length() > LONGEST_PATTERN ? pattern.substring(0, LONGEST_PATTERN) + "…" : pattern;
  }

  private String write(Slot slot) {
    return slot.constructor == null ? slot.isOther ? "other" : "_"
        : spelling.of(slot.constructor) + "{" + String.join(", ", slot.fields.stream().map(this::write).toList()) + "}";
  }

  private static List<Slot> slots(int count) {
    List<Slot> slots = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      slots.add(new Slot());
    }
    return slots;
  }
}
