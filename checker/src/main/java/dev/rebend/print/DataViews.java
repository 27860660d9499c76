package dev.rebend.print;

import dev.rebend.kernel.Evaluator;
import dev.rebend.kernel.Literals;
import dev.rebend.kernel.Value;
import dev.rebend.numeric.Nat;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Reads values as the numbers, strings and lists that their constructors spell. */
public final class DataViews {
  /** The first fields along a chain of two-field constructors, and what the chain ends in. */
  public record Chain(List<Value> items, Value end) {}

  private final Evaluator evaluator;
  private final Literals literals;
  private final UnaryOperator<Value> view;

  /** Sees values as far reduced as {@code view} makes them. */
  DataViews(Evaluator evaluator, UnaryOperator<Value> view) {
    this.evaluator = evaluator;
    this.literals = evaluator.literals();
    this.view = view;
  }

  public static DataViews reducing(Evaluator evaluator) {
    return new DataViews(evaluator, evaluator::head);
  }

  /** The fields of a value that is built by the root namespace's constructor of this name, else null. */
  public Value[] fieldsOf(Value value, String name, int count) {
    evaluator.budget().spend(1);
    Value.Construction built = literals.open(view.apply(value));
    return built != null && built.fields.length == count && built.constructor.origin().isRoot()
        && built.constructor.name().equals(name) ? built.fields : null;
  }

  public Chain chain(Value value, String name) {
    List<Value> items = new ArrayList<>();
    Value rest = value;
    for (Value[] cell = fieldsOf(rest, name, 2); cell != null; cell = fieldsOf(rest, name, 2)) {
      evaluator.budget().spend(4);
      items.add(cell[0]);
      rest = cell[1];
    }
    return new Chain(items, rest);
  }

  /** The items of a list that ends in {@code Nil}, else null. */
  public List<Value> list(Value value) {
    Chain chain = chain(value, "Con");
    return fieldsOf(chain.end, "Nil", 0) == null ? null : chain.items;
  }

  /** The successors that a value starts with, around what is not a number. */
  public Value.Natural natural(Value value) {
    Nat count = Nat.ZERO;
    Value rest = value;
    while (rest != null) {
      if (view.apply(rest) instanceof Value.Natural compact) {
        evaluator.budget().spend(1 + compact.count.bitLength() / Long.SIZE);
        count = count.add(compact.count);
        rest = compact.rest;
      } else if (fieldsOf(rest, "Succ", 1) instanceof Value[] predecessor) {
        count = count.add(Nat.ONE);
        rest = predecessor[0];
      } else {
        return new Value.Natural(count, fieldsOf(rest, "Zero", 0) == null ? rest : null);
      }
    }
    return new Value.Natural(count, null);
  }

  /** A closed {@code U32} or {@code F32}, else null. */
  public Value.Word word(Value value) {
    if (view.apply(value) instanceof Value.Word word) {
      return word;
    }
    Value[] integer = fieldsOf(value, "U32", 1);
    Value[] fields = integer != null ? integer : fieldsOf(value, "F32", 1);
    Chain cells = fields == null ? null : chain(fields[0], "WCon");
    if (cells == null || cells.items.size() != Integer.SIZE || fieldsOf(cells.end, "WNil", 0) == null) {
      return null;
    }
    int bits = 0;
    for (int i = 0; i < Integer.SIZE; i++) {
      if (fieldsOf(cells.items.get(i), "True", 0) != null) {
        bits |= 1 << i;
      } else if (fieldsOf(cells.items.get(i), "False", 0) == null) {
        return null;
      }
    }
    return new Value.Word(integer == null, bits);
  }

  /** The code of a closed character, else null. */
  Value.Word character(Value value) {
    Value[] fields = fieldsOf(value, "Chr", 1);
    Value.Word code = fields == null ? null : word(fields[0]);
    return code == null || code.isFloat ? null : code;
  }

  /** The codes of a closed string, else null. */
  public int[] text(Value value) {
    Chain chain = chain(value, "SCon");
    int[] codes = new int[chain.items.size()];
    for (int i = 0; i < codes.length; i++) {
      Value.Word code = character(chain.items.get(i));
      if (code == null) {
        return null;
      }
      codes[i] = code.bits;
    }
    return fieldsOf(chain.end, "SNil", 0) == null ? null : codes;
  }

  /** Adds the slots of an array, and says whether its whole tree is there. */
  boolean addSlots(Value value, List<Value> slots) {
    evaluator.budget().descend();
    Value[] leaf = fieldsOf(value, "ALeaf", 1);
    Value[] node = leaf != null ? null : fieldsOf(value, "ANode", 2);
    boolean whole = leaf != null ? slots.add(leaf[0])
        : node != null && addSlots(node[0], slots) && addSlots(node[1], slots);
    evaluator.budget().ascend();
    return whole;
  }
}
