package dev.rebend.replay;

import dev.rebend.kernel.Value;

/**
 * A part of an instance that gets its value when evaluation first asks for it, unless an equation assigns one before.
 */
final class Unknown extends Value.Supplied {
  final Attempt attempt;
  final Plan plan;
  final String name;
  final Value type;
  /** What it is a part of; null for a parameter. */
  final Unknown whole;
  final int depth;
  Value value;
  boolean isAssigned;
  boolean isBeingChosen;

  Unknown(Attempt attempt, Plan plan, String name, Value type, Unknown whole) {
    this.attempt = attempt;
    this.plan = plan;
    this.name = name;
    this.type = type;
    this.whole = whole;
    this.depth = whole == null ? 0 : whole.depth + 1;
  }

  Unknown parameter() {
    return whole == null ? this : whole.parameter();
  }

  boolean isWithin(Unknown other) {
    return whole != null && (whole == other || whole.isWithin(other));
  }

  /** Another unknown for one of this one's parts. */
  Unknown part(int index, String partName, Value partType) {
    return attempt.add(new Unknown(attempt, plan.part(index), partName, partType, this));
  }

  @Override
  protected Value supply(Value destination) {
    return attempt.supply(this, destination);
  }
}
