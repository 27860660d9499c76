package dev.rebend.cli;

import dev.rebend.Options;
import dev.rebend.load.Limits;
import dev.rebend.report.Format;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A command that reads Bend programs, with the options that such commands share. */
abstract class ProgramCommand extends Command {
  private List<Format> formats;

  ProgramCommand(Console console, String name, String description, String examples) {
    super(console, name, description, examples);
  }

  /** Declares what {@link #outputs} reads. The first format is the default. */
  final void outputOptions(Format... offered) {
    formats = List.of(offered);
    List<String> names = new ArrayList<>();
    for (Format format : offered) {
      names.add(format.toString());
    }
    spec.addOption(optionOf("--format", "FORMAT[=FILE]", String[].class, "One of " + String.join(", ", names)
        + " (default " + names.getFirst() + "). Repeat it, with files, for several.").completionCandidates(names)
        .build());
    option("--output", "FILE", Path.class, "Where the format that has no file goes (default standard output).");
  }

  final Outputs outputs() {
    return new Outputs(formats, value("--format", new String[0]), value("--output", null), console.out(),
        isColoured(console.out()));
  }

  /** Declares what {@link #options} reads. */
  final void programOptions() {
    Limits limits = Limits.DEFAULT;
    option("--base", "FILE", Path.class, "The prelude for 'import Base' (default the embedded one).");
    option("--lib", "DIR", Path.class, "The package store (default $BEND_LIB, or else ~/.bend/lib).");
    option("--cache", "DIR", Path.class, "Keep results there, and redo only what has changed.");
    option("--jobs", "N", Integer.class, "Threads to work on (default one for each processor).");
    flag("--allow-unsafe", "Exit with 0 when the verdict is unsafe.");
    flag("--no-native", "Unfold Base's arithmetic instead of computing it natively, as a cross-check.");
    option("--max-steps", "N", Long.class, "The work on one declaration (default " + limits.maxSteps() + ").");
    option("--max-depth", "N", Integer.class, "The nesting of terms and values (default " + limits.maxDepth() + ").");
    option("--max-file-size", "SIZE", String.class,
        "The size of one file, in bytes or with k, m or g (default " + (limits.maxFileBytes() >> 20) + "m).");
    option("--max-memory", "SIZE", String.class,
        "The heap, with m or g (default three quarters of the machine's memory).");
  }

  final Options options() {
    Options options = new Options().base(value("--base", null)).lib(value("--lib", null)).cache(value("--cache", null))
        .useNative(!has("--no-native")).allowUnsafe(has("--allow-unsafe")).hashSources(false)
        .maxSteps(positive("--max-steps", Limits.DEFAULT.maxSteps()))
        .maxDepth(positive("--max-depth", Limits.DEFAULT.maxDepth()));
    if (has("--jobs")) {
      options.jobs(positive("--jobs", 1));
    }
    if (has("--max-file-size")) {
      options.maxFileSize(Sizes.fileBytes(value("--max-file-size", "")));
    }
    if (has("--max-memory")) {
      Sizes.requireHeapSize(value("--max-memory", ""));
    }
    return options;
  }

  final <T extends Number> T positive(String name, T absent) {
    T number = value(name, absent);
    if (number.longValue() < 1) {
      throw new Refusal(name + " must be at least 1");
    }
    return number;
  }
}
