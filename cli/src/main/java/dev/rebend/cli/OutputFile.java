package dev.rebend.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.ThreadLocalRandom;

/** A file that is written whole or not at all. A device or a pipe cannot be replaced, so it is written in place. */
final class OutputFile {
  private final Path path;
  /** With symbolic links followed; null for a device or a pipe. */
  private final Path replaced;

  OutputFile(Path path) {
    this.path = path;
    if (Files.isDirectory(path)) {
      throw unwritable("it is a folder");
    }
    if (path.toString().endsWith(".bend")) {
      throw unwritable("a report may not replace Bend source");
    }
    Path folder = path.toAbsolutePath().getParent();
    if (!Files.isDirectory(folder)) {
      throw unwritable("its folder does not exist");
    }
    boolean exists = Files.exists(path);
    // /dev/stdout may lead to a regular file, which its owner has open.
    boolean isDevice =
        exists && (!Files.isRegularFile(path) || folder.equals(Path.of("/dev")) || folder.equals(Path.of("/dev/fd")));
    try {
      replaced = isDevice ? null : exists ? path.toRealPath() : folder.toRealPath().resolve(path.getFileName());
    } catch (IOException failure) {
      throw unwritable(failure);
    }
    if ((exists && !Files.isWritable(path)) || (replaced != null && !Files.isWritable(replaced.getParent()))) {
      throw unwritable("permission is denied");
    }
  }

  boolean replacesTheSameAs(OutputFile other) {
    return replaced != null && replaced.equals(other.replaced);
  }

  void write(String text) {
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    try {
      if (replaced == null) {
        Files.write(path, bytes, StandardOpenOption.APPEND);
      } else {
        replace(bytes);
      }
    } catch (IOException failure) {
      throw unwritable(failure);
    }
  }

  private void replace(byte[] bytes) throws IOException {
    // Files.createTempFile would leave the report readable by its owner alone.
    Path temporary = replaced.resolveSibling(".rebend-" + Long.toHexString(ThreadLocalRandom.current().nextLong()));
    try {
      Files.write(temporary, bytes, StandardOpenOption.CREATE_NEW);
      Files.move(temporary, replaced, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(temporary);
    }
  }

  private Refusal unwritable(IOException failure) {
    return unwritable(switch (failure) {
      case AccessDeniedException _ -> "permission is denied";
      case NoSuchFileException _ -> "its folder does not exist";
      case FileSystemException known -> known.getReason();
      default -> failure.getMessage();
    });
  }

  private Refusal unwritable(String cause) {
    return new Refusal("cannot write " + path + ": " + cause);
  }
}
