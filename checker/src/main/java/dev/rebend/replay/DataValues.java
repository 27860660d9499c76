package dev.rebend.replay;

import dev.rebend.kernel.Value;
import dev.rebend.load.Module;
import dev.rebend.numeric.Nat;
import java.util.List;

/** Builds values of Base's types. */
record DataValues(Module prelude) {
  static Value natural(long number) {
    return new Value.Natural(Nat.of(number), null);
  }

  Value construct(String constructor, Value... fields) {
    return prelude.findConstructor(constructor).of(fields);
  }

  /** {@code None{}} for null. */
  Value maybe(Value value) {
    return value == null ? construct("None") : construct("Some", value);
  }

  Value list(List<Value> items) {
    Value list = construct("Nil");
    for (Value item : items.reversed()) {
      list = construct("Con", item, list);
    }
    return list;
  }
}
