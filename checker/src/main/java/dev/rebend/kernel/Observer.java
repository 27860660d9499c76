package dev.rebend.kernel;

import java.util.function.BooleanSupplier;

/** Watches a check, for what is reported beside the verdict. It cannot make a check pass. */
public interface Observer {
  /** A term of the declaration is about to be checked against a goal. */
  default void checking(Term term, Value goal, Context context) {}

  /** Dead code of the body names a def or law that live code could not name freely (C2): perhaps the def itself. */
  default void citesWithoutBody(Term.Reference reference, BooleanSupplier descends) {}
}
