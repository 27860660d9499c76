package dev.rebend.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** The {@code rebend} command. Commands are built through picocli's API, as its annotations are slow to read. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    // System.exit first sets up a logger.
    Runtime.getRuntime().halt(run(arguments, writer(FileDescriptor.out), writer(FileDescriptor.err)));
  }

  /** Runs a command line, and gives its exit code. */
  static int run(String[] arguments, PrintWriter out, PrintWriter err) {
    CommandSpec root = CommandSpec.create().name("rebend");
    root.addSubcommand("check", new ReportCommand(false).spec());
    root.addSubcommand("replay", new ReportCommand(true).spec());
    root.addSubcommand("eval", new EvalCommand().spec());
    int exitCode = new CommandLine(root).setOut(out).setErr(err).setExpandAtFiles(false).execute(arguments);
    out.flush();
    err.flush();
    return exitCode;
  }

  private static PrintWriter writer(FileDescriptor stream) {
    return new PrintWriter(new FileOutputStream(stream), false, StandardCharsets.UTF_8);
  }
}
