package dev.rebend.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Runs scripts in a folder that is also their home, with {@code $CHECKOUT} set and this JDK as {@code $JAVA_HOME}. */
record Shell(Path folder) {
  Run run(String script) throws IOException, InterruptedException {
    Path out = folder.resolve(".out");
    Path err = folder.resolve(".err");
    Path file = Files.writeString(folder.resolve(".script"), script);
    ProcessBuilder builder = new ProcessBuilder("sh", "-e", file.toString()).directory(folder.toFile())
        .redirectOutput(out.toFile()).redirectError(err.toFile());
    builder.environment().clear();
    builder.environment().putAll(Map.of("PATH", System.getenv("PATH"), "HOME", folder.toString(),
        "JAVA_HOME", System.getProperty("java.home"), "CHECKOUT", Path.of("..").toRealPath().toString(),
        "VERSION", System.getProperty("rebend.version")));
    return new Run(builder.start().waitFor(), Files.readString(out), Files.readString(err));
  }

  /** The standard output of a script that must succeed, and print nothing on standard error. */
  String output(String script) throws IOException, InterruptedException {
    Run run = run(script);
    assertThat(run).as(script).isEqualTo(new Run(0, run.out(), ""));
    return run.out();
  }
}
