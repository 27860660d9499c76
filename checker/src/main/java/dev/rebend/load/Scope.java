package dev.rebend.load;

import dev.rebend.kernel.Budget;
import dev.rebend.kernel.Constructor;
import dev.rebend.kernel.Term;
import dev.rebend.source.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The local variables of the declaration being read. Changes are undone back to a {@link #mark}. */
final class Scope {
  /** A variable is pending at first, and is then either bound by a lambda or split into fields (section 5). */
  static final class Local {
    final String name;
    final Span span;
    boolean marked;
    int level = -1;
    Constructor splitBy;
    Local[] fields;

    Local(String name, Span span, boolean marked) {
      this.name = name;
      this.span = span;
      this.marked = marked;
    }
  }

  /** A name that hid {@code local}, or with a null name the binding of {@code local}. */
  private record Change(String name, Local local) {}

  private final Map<String, Local> visible = new HashMap<>();
  private final List<Change> changes = new ArrayList<>();
  private final Budget budget;
  private int depth;

  Scope(Budget budget) {
    this.budget = budget;
  }

  Local find(String name) {
    return visible.get(name);
  }

  int depth() {
    return depth;
  }

  int mark() {
    return changes.size();
  }

  void restore(int mark) {
    while (changes.size() > mark) {
      Change change = changes.removeLast();
      if (change.name == null) {
        change.local.level = -1;
        depth--;
      } else {
        visible.put(change.name, change.local);
      }
    }
  }

  /** M7: {@code _} names nothing. */
  void name(String name, Local local) {
    budget.spend(Budget.VALUE_COST);
    if (!name.equals("_")) {
      changes.add(new Change(name, visible.put(name, local)));
    }
  }

  void bind(Local local) {
    budget.spend(Budget.NODE_COST);
    local.level = depth++;
    changes.add(new Change(null, local));
  }

  /** Binds a new variable under its own name. */
  void introduce(String name, Span span) {
    Local local = new Local(name, span, false);
    bind(local);
    name(name, local);
  }

  /** M7: binds the hole of a rewrite's motive. */
  void introduceHole(Span span) {
    Local local = new Local("_", span, false);
    bind(local);
    changes.add(new Change("_", visible.put("_", local)));
  }

  /** B10: a variable that has been split stands for its constructor around its fields. */
  Term mention(Local local, Span span) {
    budget.spend(Budget.NODE_COST);
    if (local.splitBy == null) {
      return new Term.Variable(span, depth - local.level - 1);
    }
    Term[] fields = new Term[local.fields.length];
    for (int i = 0; i < fields.length; i++) {
      fields[i] = mention(local.fields[i], span);
    }
    return new Term.Construct(span, local.splitBy, fields);
  }
}
