package dev.rebend.cli;

import dev.rebend.Rebend;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine;

/** {@code rebend} without a known command: help, the version, or a pointer to the commands. */
final class RootCommand extends Command {
  RootCommand(Console console) {
    super(console, "rebend", """
        Checks Bend 2 proofs, and tests what they say on real numbers and tensors.
        """, """
        # Check every PROOF.bend below a folder.
        rebend check proofs
        # Also run each theorem on concrete values.
        rebend replay proofs
        # Stand in for bend in a script.
        rebend PROOF.bend --check-only
        # See a command's options.
        rebend replay --help
        """);
    spec.usageMessage().customSynopsis("rebend COMMAND [OPTIONS] ARGUMENT...", "       rebend FILE --check-only")
        .optionListHeading("%n").parameterListHeading("").commandListHeading("%nCommands:%n")
        .exitCodeListHeading("%nExit codes:%n").exitCodeList(CommandLine.Model.UsageMessageSpec.keyValuesMap(
            "0:verified", "1:rejected, refuted, open or unsafe",
            "2:wrong usage, an unreadable entry or an unwritable output", "3:undecided, and nothing worse",
            "4:a fault in rebend itself"));
    flag("--version", "Show the version.");
    for (Subcommand subcommand : Subcommand.values()) {
      spec.addSubcommand(subcommand.toString(), subcommand.create(console).completeSpec());
    }
  }

  @Override
  int execute(List<String> arguments) {
    String first = arguments.isEmpty() ? "" : arguments.getFirst();
    if (first.equals("help")) {
      return arguments.size() == 1 ? super.execute(List.of("--help")) : Main.run(console, arguments.get(1), "--help");
    }
    if (first.endsWith(".bend")) {
      return fail(WRONG_USAGE, "the command is missing; try 'rebend check " + first + "'");
    }
    if (!first.isEmpty() && !first.startsWith("-")) {
      return fail(WRONG_USAGE, "unknown command '" + first + "'; the commands are " + commandNames());
    }
    return arguments.stream().anyMatch(argument -> Subcommand.named(argument) != null)
        ? fail(WRONG_USAGE, "the command comes first, before any option" + seeHelp())
        : super.execute(arguments);
  }

  @Override
  int run() {
    if (!has("--version")) {
      throw new Refusal("the command is missing: one of " + commandNames() + seeHelp());
    }
    console.out().print("rebend " + Rebend.version() + "\n");
    return 0;
  }

  private static String commandNames() {
    return Arrays.stream(Subcommand.values()).map(Subcommand::toString).collect(Collectors.joining(", "));
  }
}
