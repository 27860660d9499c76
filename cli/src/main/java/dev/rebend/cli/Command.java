package dev.rebend.cli;

import dev.rebend.Options;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** A subcommand, with the options that all of them share. */
abstract class Command implements Callable<Integer> {
  private final CommandSpec spec = CommandSpec.wrapWithoutInspection(this);

  Command() {
    option("--base", "FILE", Path.class);
    option("--lib", "DIR", Path.class);
    option("--jobs", "N", Integer.class);
    option("--max-steps", "N", Long.class);
    option("--no-native", "", boolean.class);
    option("--allow-unsafe", "", boolean.class);
  }

  final CommandSpec spec() {
    return spec;
  }

  final void option(String name, String label, Class<?> type) {
    spec.addOption(OptionSpec.builder(name).paramLabel(label).type(type).build());
  }

  final <T> T value(String name, T absent) {
    return spec.commandLine().getParseResult().matchedOptionValue(name, absent);
  }

  final Options options() {
    Options options = new Options().base(value("--base", null)).lib(value("--lib", null))
        .useNative(!value("--no-native", false)).allowUnsafe(value("--allow-unsafe", false));
    if (value("--jobs", null) instanceof Integer jobs) {
      options.jobs(jobs);
    }
    if (value("--max-steps", null) instanceof Long steps) {
      options.maxSteps(steps);
    }
    return options;
  }
}
