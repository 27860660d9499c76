package dev.rebend.cli;

import dev.rebend.report.Format;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Where a result goes, and in which formats: what {@code --format} and {@code --output} ask for. */
final class Outputs {
  /** Writes the result in one format. Only text has colour. */
  interface Document {
    String write(Format format, boolean colour);
  }

  /** A null file is standard output. */
  private record Output(Format format, OutputFile file) {}

  private final List<Output> outputs = new ArrayList<>();
  private final Console.Stream out;
  private final boolean colour;

  /** Refuses what cannot work now, before the run that may be long. */
  Outputs(List<Format> offered, String[] requests, Path defaultFile, Console.Stream out, boolean colour) {
    this.out = out;
    this.colour = colour;
    Format withoutFile = requests.length == 0 ? offered.getFirst() : null;
    for (String request : requests) {
      String[] parts = request.split("=", 2);
      Format format = named(parts[0], offered);
      if (parts.length == 1 && withoutFile != null) {
        throw new Refusal("only one --format can go without a file; write --format " + format + "=FILE");
      } else if (parts.length == 1) {
        withoutFile = format;
      } else if (parts[1].isEmpty()) {
        throw new Refusal("--format " + request + " names no file");
      } else {
        add(format, Path.of(parts[1]));
      }
    }
    if (defaultFile != null && withoutFile == null) {
      throw new Refusal("nothing is left for --output, as every --format has a file");
    } else if (defaultFile != null) {
      add(withoutFile, defaultFile);
    } else if (withoutFile != null) {
      outputs.addFirst(new Output(withoutFile, null));
    }
  }

  private static Format named(String name, List<Format> offered) {
    for (Format format : offered) {
      if (format.toString().equals(name)) {
        return format;
      }
    }
    throw new Refusal("unknown format '" + name + "'; the formats are "
        + String.join(", ", offered.stream().map(Format::toString).toList()));
  }

  private void add(Format format, Path path) {
    OutputFile file = new OutputFile(path);
    for (Output other : outputs) {
      if (file.replacesTheSameAs(other.file)) {
        throw new Refusal("both " + other.format + " and " + format + " would be written to " + path);
      }
    }
    outputs.add(new Output(format, file));
  }

  boolean has(Format format) {
    return outputs.stream().anyMatch(output -> output.format == format);
  }

  boolean isOnlyText() {
    for (Output output : outputs) {
      if (output.format != Format.TEXT) {
        return false;
      }
    }
    return true;
  }

  void write(Document document) {
    for (Output output : outputs) {
      if (output.file == null) {
        out.print(document.write(output.format, colour));
      } else {
        output.file.write(document.write(output.format, false));
      }
    }
  }
}
