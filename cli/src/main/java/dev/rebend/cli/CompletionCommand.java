package dev.rebend.cli;

import picocli.AutoComplete;
import picocli.CommandLine;

/** {@code rebend completion}. */
final class CompletionCommand extends Command {
  CompletionCommand(Console console) {
    super(console, "completion", "Print a script that completes commands in bash and zsh.", """
        # Turn it on in this shell, or for good from ~/.bashrc or ~/.zshrc.
        source <(rebend completion)
        """);
    spec.usageMessage().parameterListHeading("").optionListHeading("%n");
  }

  @Override
  int run() {
    console.out().print(AutoComplete.bash("rebend", new CommandLine(new RootCommand(console).completeSpec())));
    return 0;
  }
}
