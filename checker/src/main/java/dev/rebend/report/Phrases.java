package dev.rebend.report;

import java.util.ArrayList;
import java.util.List;

/** The wording that the formats share. */
final class Phrases {
  private Phrases() {}

  static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  /** The first few names, and how many more there are. */
  static String some(List<String> names, int most) {
    return names.size() <= most
        ? String.join(", ", names)
        : String.join(", ", names.subList(0, most)) + " and " + (names.size() - most) + " more";
  }

  static String place(String file, Integer line, Integer column) {
    return file + (line == null ? "" : ":" + line) + (column == null ? "" : ":" + column);
  }

  /** A declaration's status, with the declaration that it comes from. */
  static String status(Definition definition) {
    if (definition.isTestedOnly()) {
      return "tested only";
    }
    return definition.status() + (definition.cause() == null ? ""
        : (definition.status() == Status.BLOCKED ? " by " : " through ") + definition.cause());
  }

  /** How much of a replayed theorem was run, or why none of it was. */
  static String coverage(Definition definition) {
    Replay replay = definition.replay();
    List<String> parts = new ArrayList<>();
    if (replay.instances() > 0) {
      parts.add(count(replay.instances(), "instance")
          + (replay.trivial() > 0 ? " (" + replay.trivial() + " trivial)" : ""));
    }
    if (replay.dropped() > 0) {
      parts.add(replay.dropped() + " dropped");
    }
    if (replay.instances() > 0 && replay.branches().size() > 1) {
      parts.add(replay.branchesRun() + "/" + replay.branches().size() + " branches");
    }
    if (definition.kind() == DefinitionKind.REFERENCE) {
      parts.add("binds " + (definition.binds() == null ? "no def" : definition.binds()));
    }
    if (replay.reason() != null) {
      parts.add(replay.reason());
    }
    return String.join(", ", parts);
  }

  /** All that a diagnostic says but its place, source line and notes, for the formats that have fields for those. */
  static String explanation(Diagnostic diagnostic) {
    StringBuilder text = new StringBuilder(diagnostic.message());
    if (diagnostic.definition() != null) {
      text.append(" (in ").append(diagnostic.definition()).append(')');
    }
    for (Diagnostic.Detail detail : diagnostic.details()) {
      text.append('\n').append(detail.label()).append(": ").append(detail.text());
    }
    text.append(diagnostic.context().isEmpty() ? "" : "\ncontext:");
    for (Diagnostic.Detail variable : diagnostic.context()) {
      text.append("\n  ").append(variable.label()).append(": ").append(variable.text());
    }
    return text.append(diagnostic.hint() == null ? "" : "\nhint: " + diagnostic.hint()).toString();
  }
}
