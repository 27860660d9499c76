package dev.rebend.cli;

import dev.rebend.Evaluation;
import dev.rebend.Rebend;
import dev.rebend.report.TextFormat;
import java.nio.file.Path;
import picocli.CommandLine.Model.PositionalParamSpec;

/** {@code rebend eval}. */
final class EvalCommand extends Command {
  EvalCommand() {
    spec().addPositional(
        PositionalParamSpec.builder().paramLabel("FILE").index("0").required(true).type(Path.class).build());
    spec().addPositional(
        PositionalParamSpec.builder().paramLabel("TERM").index("1").arity("0..1").defaultValue("main").build());
    option("--symbolic", "", boolean.class);
  }

  @Override
  public Integer call() {
    Evaluation evaluation = new Rebend(options()).evaluate(spec().positionalParameters().get(0).getValue(),
        spec().positionalParameters().get(1).getValue(), value("--symbolic", false));
    spec().commandLine().getErr().print(TextFormat.write(evaluation.errors()));
    if (evaluation.value() != null) {
      spec().commandLine().getOut().println(evaluation.value());
    }
    return evaluation.exitCode();
  }
}
