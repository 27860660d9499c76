package dev.rebend.kernel;

/** The values of the variables in scope, innermost first. The empty environment is null. */
public record Environment(Value value, Environment outer) {
  public Value get(int index) {
    Environment entry = this;
    for (int i = index; i > 0; i--) {
      entry = entry.outer;
    }
    return entry.value;
  }

  /** Binds values in order, so that the last is innermost. */
  public static Environment of(Value[] values, Environment outer) {
    Environment environment = outer;
    for (Value value : values) {
      environment = new Environment(value, environment);
    }
    return environment;
  }
}
