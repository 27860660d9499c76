package dev.rebend.load;

import dev.rebend.source.SourceFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Reads source files. */
public final class Sources {
  /** A file that cannot be used. The message names the file and the cause. */
  public static final class Unreadable extends Exception {
    private static final long serialVersionUID = 1;

    private final boolean pastLimit;

    Unreadable(String name, String cause, boolean pastLimit) {
      super("cannot read " + name + ": " + cause);
      this.pastLimit = pastLimit;
    }

    public boolean isPastLimit() {
      return pastLimit;
    }
  }

  private Sources() {}

  /** A byte-order mark is not part of the text. */
  static SourceFile read(Path path, String name, Limits limits) throws Unreadable {
    try {
      if (Files.exists(path) && !Files.isRegularFile(path)) {
        throw new Unreadable(name, Files.isDirectory(path) ? "it is a folder" : "it is not a regular file", false);
      }
      if (Files.size(path) > limits.maxFileBytes()) {
        throw new Unreadable(name,
            "it is larger than " + limits.maxFileBytes() + " bytes; raise --max-file-size", true);
      }
      String text = Files.readString(path);
      return new SourceFile(name, text.startsWith("\uFEFF") ? text.substring(1) : text);
    } catch (IOException failure) {
      throw unreadable(name, failure);
    }
  }

  static Path realPath(Path path, String name) throws Unreadable {
    try {
      return path.toRealPath();
    } catch (IOException failure) {
      throw unreadable(name, failure);
    }
  }

  private static Unreadable unreadable(String name, IOException failure) {
    return new Unreadable(name, failure instanceof NoSuchFileException ? "there is no such file"
        : failure instanceof AccessDeniedException ? "permission is denied"
        : failure instanceof CharacterCodingException ? "it is not UTF-8 text; save it as UTF-8"
        : failure.getMessage(), false);
  }

  static SourceFile embedded(String resource, String name) {
    try (InputStream stream = Sources.class.getResourceAsStream(resource)) {
      return new SourceFile(name, new String(stream.readAllBytes(), StandardCharsets.UTF_8));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
