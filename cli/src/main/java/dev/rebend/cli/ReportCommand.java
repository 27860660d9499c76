package dev.rebend.cli;

import dev.rebend.Options;
import dev.rebend.report.Format;
import dev.rebend.report.Report;
import dev.rebend.report.TextFormat;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What {@code check} and {@code replay} share: entries in, a report out, once or after every change. */
abstract class ReportCommand extends ProgramCommand {
  private static final String CLEAR_SCREEN = "\033[H\033[2J";

  ReportCommand(Console console, String name, String description, String examples) {
    super(console, name, description, examples);
    parameter("PATH", "1..*", Path[].class,
        "A file, or a folder: its PROOF.bend files, or if it has none every .bend file. Each file is its own program.");
  }

  final void reportOptions() {
    outputOptions(Format.values());
    flag("--watch", "Run again whenever a file of the programs changes, until interrupted.");
    programOptions();
  }

  abstract Report report(Options options, Path[] paths);

  @Override
  final int run() {
    Outputs outputs = outputs();
    Options options = options().hashSources(!outputs.isOnlyText()).explain(outputs.has(Format.HTML));
    Path[] paths = value(0, null);
    return has("--watch") ? watch(options, paths, outputs) : written(report(options, paths), outputs).exitCode();
  }

  private static Report written(Report report, Outputs outputs) {
    outputs.write((format, colour) -> format == Format.TEXT ? TextFormat.write(report, colour) : format.write(report));
    return report;
  }

  private int watch(Options options, Path[] paths, Outputs outputs) {
    List<Path> named = new ArrayList<>(List.of(paths));
    for (String option : List.of("--base", "--reference")) {
      if (has(option)) {
        named.add(value(option, null));
      }
    }
    WatchedFiles watched = new WatchedFiles(named, options.store());
    Report report;
    do {
      if (console.out().isTerminal()) {
        console.out().print(CLEAR_SCREEN);
      }
      report = written(watched.around(() -> report(options, paths)), outputs);
      console.err().print("Watching for changes; Ctrl-C stops.\n");
    } while (console.out().failure() == null && watched.awaitChange());
    return report.exitCode();
  }
}
