package dev.rebend.cli;

import java.util.Locale;

/** The commands, in the order of the help. One that is listed here is run, documented and completed. */
enum Subcommand {
  CHECK, REPLAY, EVAL, SHOW, LOCK, COMPLETION;

  /** Null if there is none of that name. */
  static Subcommand named(String name) {
    for (Subcommand subcommand : values()) {
      if (subcommand.toString().equals(name)) {
        return subcommand;
      }
    }
    return null;
  }

  Command create(Console console) {
    return switch (this) {
      case CHECK -> new CheckCommand(console);
      case REPLAY -> new ReplayCommand(console);
      case EVAL -> new EvalCommand(console);
      case SHOW -> new ShowCommand(console);
      case LOCK -> new LockCommand(console);
      case COMPLETION -> new CompletionCommand(console);
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
