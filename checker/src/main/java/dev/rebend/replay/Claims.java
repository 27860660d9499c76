package dev.rebend.replay;

import dev.rebend.kernel.Constructor;
import dev.rebend.kernel.Environment;
import dev.rebend.kernel.Evaluator;
import dev.rebend.kernel.Global;
import dev.rebend.kernel.Term;
import dev.rebend.kernel.Terms;
import dev.rebend.kernel.Value;
import dev.rebend.verify.Theorems;

/** Questions about types that are answered without choosing any unknown. */
record Claims(Evaluator evaluator, Theorems theorems) {
  private static final int DEEPEST = 12;

  /** Whether a type may carry an equation. */
  boolean carriesEquation(Value type) {
    return carriesEquation(type, 0);
  }

  private boolean carriesEquation(Value delayed, int depth) {
    Value type = peek(delayed);
    if (type instanceof Value.Equation || depth > DEEPEST) {
      return true;
    } else if (type instanceof Value.FunctionType function) {
      Value result = evaluator.codomain(function, Value.Variable.fresh(function.name, function.domain));
      return carriesEquation(result, depth + 1)
          || (peek(result) instanceof Value.Instance empty && empty.isEmpty()
          && carriesEquation(function.domain, depth + 1));
    } else if (type instanceof Value.Lambda family) {
      return carriesEquation(evaluator.apply(family, Value.Variable.fresh(family.name, null)), depth + 1);
    }
    Global head = type instanceof Value.Instance instance ? instance.datatype
        : type instanceof Value.Application call && call.head instanceof Value.Constant constant ? constant.global
        : null;
    if (head == null || !Theorems.mayBeType(head)) {
      return false;
    }
    boolean carries = theorems.carriesEquation(head);
    for (Value argument : type instanceof Value.Instance instance
        ? instance.arguments : ((Value.Application) type).arguments) {
      carries = carries || carriesEquation(argument, depth + 1);
    }
    return carries;
  }

  /** Whether all values of a type are alike to a running program: it ends in an equation or in an empty type. */
  boolean isEvidence(Value reduced) {
    Value type = reduced;
    for (int depth = 0; depth < DEEPEST && type instanceof Value.FunctionType function; depth++) {
      type = evaluator.head(evaluator.codomain(function, Value.Variable.fresh(function.name, function.domain)));
    }
    return type instanceof Value.Equation || (type instanceof Value.Instance instance && instance.isEmpty());
  }

  /** Whether two types are the same as they stand. */
  boolean isSameType(Value left, Value right) {
    Value a = peek(left);
    Value b = peek(right);
    if (a instanceof Value.Instance d && b instanceof Value.Instance e) {
      return d.datatype == e.datatype && areSame(d.arguments, e.arguments);
    } else if (a instanceof Value.Application f && b instanceof Value.Application g) {
      return f.head == g.head && areSame(f.arguments, g.arguments);
    } else if (a instanceof Value.FunctionType f && b instanceof Value.FunctionType g) {
      Value x = Value.Variable.fresh(f.name, f.domain);
      return isSameType(f.domain, g.domain) && isSameType(evaluator.codomain(f, x), evaluator.codomain(g, x));
    } else if (a instanceof Value.Natural m && b instanceof Value.Natural n) {
      return m.rest == n.rest && m.count.equals(n.count);
    }
    return a == b;
  }

  private boolean areSame(Value[] left, Value[] right) {
    boolean same = left.length == right.length;
    for (int i = 0; same && i < left.length; i++) {
      same = left[i] == right[i] || isSameType(left[i], right[i]);
    }
    return same;
  }

  private Value peek(Value value) {
    Value folded = evaluator.fold(value);
    return folded instanceof Unknown unknown ? unknown.attempt.peek(unknown) : folded;
  }

  /** The types of a constructor's fields in a value of the given type, with nothing computed. */
  Value[] fieldTypes(Value.Instance type, Constructor constructor, Value[] fields) {
    Value[] types = new Value[fields.length];
    Environment earlier = Environment.of(type.arguments, null);
    for (int i = 0; i < fields.length; i++) {
      types[i] = evaluator.delay(constructor.fields().get(i).type(), earlier);
      earlier = new Environment(fields[i], earlier);
    }
    return types;
  }

  /** The datatype or def that a type starts with as it is written, or null. */
  static Global headOf(Term type) {
    return type instanceof Term.Instance instance ? instance.datatype()
        : type instanceof Term.Application call ? headOf(call.head())
        : type instanceof Term.Reference reference ? reference.global() : null;
  }

  static boolean mentionsVariable(Term term, int index) {
    Term[] parts = Terms.parts(term);
    for (int i = 0; i < parts.length; i++) {
      if (mentionsVariable(parts[i], index + Terms.bindersOver(term, i))) {
        return true;
      }
    }
    return term instanceof Term.Variable variable && variable.index() == index;
  }
}
