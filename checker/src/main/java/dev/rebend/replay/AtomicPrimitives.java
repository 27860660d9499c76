package dev.rebend.replay;

import dev.rebend.kernel.Evaluator;
import dev.rebend.kernel.Global;
import dev.rebend.kernel.Value;
import dev.rebend.numeric.F32;
import dev.rebend.numeric.U32;
import dev.rebend.print.DataViews;

/** {@code Array.atomic.*} as one thread sees them: read a slot, write the new value, and give the old one. */
record AtomicPrimitives(Evaluator evaluator, DataViews data, DataValues values) {
  Value call(Global function, Value[] arguments) {
    String operation = function.name().substring(function.name().lastIndexOf('.') + 1);
    boolean isFloat = operation.equals("fadd");
    Value slotType = values.prelude().find(isFloat ? "F32" : "U32").value();
    Value[] read = data.fieldsOf(callOf("Array.get", slotType, arguments[0], arguments[1]), "Tuple", 2);
    Value.Word old = read == null ? null : data.word(read[1]);
    Value.Word operand = data.word(arguments[2]);
    Value.Word last = data.word(arguments[function.arity() - 1]);
    if (old == null || operand == null || last == null) {
      return null;
    }
    int updated = switch (operation) {
      case "add" -> U32.add(old.bits, operand.bits);
      case "min" -> U32.compare(old.bits, operand.bits) < 0 ? old.bits : operand.bits;
      case "max" -> U32.compare(old.bits, operand.bits) < 0 ? operand.bits : old.bits;
      case "and" -> U32.and(old.bits, operand.bits);
      case "or" -> U32.or(old.bits, operand.bits);
      case "xor" -> U32.xor(old.bits, operand.bits);
      case "cas" -> old.bits == operand.bits ? last.bits : old.bits;
      case "fadd" -> F32.add(old.bits, operand.bits);
      default -> operand.bits;
    };
    return callOf("Array.swap", slotType, arguments[0], arguments[1], new Value.Word(isFloat, updated));
  }

  private Value callOf(String name, Value... arguments) {
    return new Value.Application(values.prelude().find(name).value(), arguments);
  }
}
