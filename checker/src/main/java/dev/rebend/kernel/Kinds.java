package dev.rebend.kernel;

/** C16: the kind of a type that nobody wrote where it is needed, read off the text that it came from. */
final class Kinds {
  private final Evaluator evaluator;

  Kinds(Evaluator evaluator) {
    this.evaluator = evaluator;
  }

  Value of(Value type) {
    Value head = type;
    Value[] arguments = Value.NONE;
    while (true) {
      evaluator.budget.spend(1);
      if (head instanceof Value.Thunk thunk && thunk.term instanceof Term.Application call) {
        arguments = Evaluator.concat(evaluator.delayAll(call.arguments(), thunk.environment, true), arguments);
        head = evaluator.delay(call.head(), thunk.environment);
      } else if (head instanceof Value.Thunk thunk && thunk.term instanceof Term.Annotation annotation) {
        return resultAt(evaluator.delay(annotation.type(), thunk.environment), arguments);
      } else if (head instanceof Value.Thunk thunk && thunk.term instanceof Term.Let let) {
        Value value = evaluator.delay(let.value(), thunk.environment);
        Value name = new Value.Variable(let.name(), of(value), value, let.quantity(), 0);
        head = evaluator.delay(let.body(), new Environment(name, thunk.environment));
      } else if (head instanceof Value.Thunk thunk && thunk.term instanceof Term.Rewrite rewrite) {
        Value evidence = evaluator.delay(rewrite.evidence(), thunk.environment);
        return evaluator.head(of(evidence)) instanceof Value.Equation equation
            ? resultAt(evaluator.motive(rewrite, thunk.environment, equation.right, evidence), arguments)
            : Value.TYPE;
      } else if (head instanceof Value.Thunk) {
        head = evaluator.fold(head);
      } else if (head instanceof Value.Application call) {
        arguments = Evaluator.concat(call.arguments, arguments);
        head = call.head;
      } else if (head instanceof Value.Lambda && arguments.length > 0) {
        head = evaluator.apply(head, arguments[0]);
        arguments = Evaluator.drop(1, arguments);
      } else if (head instanceof Value.Variable variable) {
        return resultAt(variable.type, arguments);
      } else if (head instanceof Value.Constant constant) {
        return declaredResult(constant.global, arguments);
      } else if (head instanceof Value.Instance instance) {
        return declaredResult(instance.datatype, Evaluator.concat(instance.arguments, arguments));
      } else {
        return head instanceof Value.Equation || head instanceof Value.Hole ? Value.DATA : Value.TYPE;
      }
    }
  }

  private Value declaredResult(Global global, Value[] arguments) {
    return global.type() == null ? Value.TYPE : resultAt(evaluator.delay(global.type(), null), arguments);
  }

  private Value resultAt(Value type, Value[] arguments) {
    Value result = type;
    for (Value argument : arguments) {
      if (!(evaluator.head(result) instanceof Value.FunctionType function)) {
        return Value.TYPE;
      }
      result = evaluator.codomain(function, argument);
    }
    return result;
  }
}
