package dev.rebend.kernel;

import dev.rebend.source.Span;

/** Why a declaration does not check: one record for each kind of error. */
public sealed interface Problem {
  record Mismatch(Value found, Value expected) implements Problem {}

  /** C13. */
  record NotEqual(Value left, Value right) implements Problem {}

  /** C14: {@code reversed} is the motive at the equation's left side. */
  record MotiveMismatch(Value found, Value goal, Value reversed) implements Problem {}

  record NotAnEquation(Value type) implements Problem {}

  record UnknownName(Global global) implements Problem {}

  record UnknownConstructor(Constructor constructor) implements Problem {}

  record NoOwnType(Term term) implements Problem {}

  record NotAFunction(Value type) implements Problem {}

  /** A lambda, a match, a constructor, a literal or {@code {==}} where the expected type has no such value. */
  record WrongForm(Term term, Value expected) implements Problem {}

  record NotADatatype(Global global) implements Problem {}

  record ParameterCount(Global datatype, int given) implements Problem {}

  record FieldCount(Constructor constructor, int given) implements Problem {}

  /** C11, C12: the scrutinee's type is no datatype, or lacks the constructor, which is null for {@code \{}}. */
  record CannotMatch(Constructor constructor, Value type) implements Problem {}

  record MissingCases(String scrutinee, Value.Instance remaining) implements Problem {}

  record ErasedScrutinee(String name) implements Problem {}

  record ErasedUsed(Value.Variable variable, Span use) implements Problem {}

  record UsedTwice(Value.Variable variable, Span first, Span second) implements Problem {}

  record NotData(String name, Value type) implements Problem {}

  /** C2. */
  record NoBodyYet(Global global) implements Problem {}

  record NoDescent(Global global) implements Problem {}

  record OpenHole(String name, Value goal) implements Problem {}

  record MissingTemplateArguments(Global template) implements Problem {}

  record OpenTemplateArgument(Value.Variable variable) implements Problem {}

  record InstanceCycle(Global template) implements Problem {}

  record EndlessInstances(Global template) implements Problem {}

  record NotAKind(Value found) implements Problem {}

  record ForeignWithoutIo(Global global) implements Problem {}
}
