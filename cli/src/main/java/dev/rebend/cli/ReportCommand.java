package dev.rebend.cli;

import dev.rebend.Options;
import dev.rebend.Rebend;
import dev.rebend.report.JsonFormat;
import dev.rebend.report.Report;
import dev.rebend.report.TextFormat;
import java.nio.file.Path;
import picocli.CommandLine.Model.PositionalParamSpec;

/** {@code rebend check} and {@code rebend replay}. */
final class ReportCommand extends Command {
  private final boolean replays;

  ReportCommand(boolean replays) {
    this.replays = replays;
    spec().addPositional(PositionalParamSpec.builder().paramLabel("PATH").arity("1..*").type(Path[].class).build());
    option("--format", "FORMAT", String.class);
    if (replays) {
      option("--only", "GLOB", String.class);
      option("--instances", "N", Integer.class);
      option("--seed", "N", Long.class);
      option("--strict", "", boolean.class);
      option("--reference", "FILE", Path.class);
    }
  }

  @Override
  public Integer call() {
    boolean json = value("--format", "text").equals("json");
    Options options = options().hashSources(json).only(value("--only", null)).seed(value("--seed", 0L))
        .instances(value("--instances", Options.DEFAULT_INSTANCES)).strict(value("--strict", false))
        .reference(value("--reference", null));
    Path[] paths = spec().positionalParameters().getFirst().getValue();
    Report report = replays ? new Rebend(options).replay(paths) : new Rebend(options).check(paths);
    spec().commandLine().getOut().print(json ? JsonFormat.write(report) : TextFormat.write(report));
    return report.exitCode();
  }
}
