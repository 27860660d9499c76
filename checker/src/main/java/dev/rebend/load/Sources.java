package dev.rebend.load;

import dev.rebend.source.SourceError;
import dev.rebend.source.SourceFile;
import dev.rebend.source.Span;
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

  /**
   * Editors show a lone CR as a line end, but it ends no comment (L1): a whole file could pass as one. So that is an
   * error, as is a file with no other line ends. Null if there is none.
   */
  static SourceError loneCarriageReturn(SourceFile file) {
    String text = file.text();
    boolean inComment = false;
    for (int at = text.indexOf('\r') < 0 ? text.length() : 0; at < text.length() - 1; at++) {
      char c = text.charAt(at);
      inComment = c == '#' || (inComment && c != '\n');
      if (c == '\r' && text.charAt(at + 1) != '\n' && text.charAt(at + 1) != '\r'
          && (inComment || file.lineAt(text.length()) == 1)) {
        return new SourceError("line-ending", new Span(file, at, at + 1),
            "this line ends in a carriage return alone, which Bend does not take for a line end",
            "save the file with LF or CRLF line ends");
      }
    }
    return null;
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
