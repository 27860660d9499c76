package dev.rebend.verify;

import dev.rebend.load.Fingerprint;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;

/**
 * One file of a cache. It starts with a hash of its content and of the {@code conditions} that it was written under, so
 * one that is damaged, outdated or half written reads as empty.
 */
public record CacheFile(Path path, byte[] conditions) {
  private static final int SEAL_LENGTH = 32;

  /** Another file of the same cache, with further conditions. */
  public CacheFile beside(String extension, Encoding more) {
    return new CacheFile(path.resolveSibling(path.getFileName() + extension), more.digest(conditions).digest());
  }

  public byte[] read() {
    try {
      byte[] all = Files.readAllBytes(path);
      byte[] content = Arrays.copyOfRange(all, Math.min(SEAL_LENGTH, all.length), all.length);
      return Arrays.equals(seal(content), Arrays.copyOf(all, SEAL_LENGTH)) ? content : new byte[0];
    } catch (IOException unreadable) {
      return new byte[0];
    }
  }

  /** Replaces the file whole, so that runs at the same time each leave a whole one. */
  public void write(byte[] content) throws IOException {
    byte[] all = Arrays.copyOf(seal(content), SEAL_LENGTH + content.length);
    System.arraycopy(content, 0, all, SEAL_LENGTH, content.length);
    Files.createDirectories(path.getParent());
    Path draft = path.resolveSibling(path.getFileName() + "."
        + Long.toHexString(ThreadLocalRandom.current().nextLong()));
    try {
      Files.move(Files.write(draft, all), path, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private byte[] seal(byte[] content) {
    return new Encoding().digest(conditions).digest(Fingerprint.sha256(content, content.length)).digest();
  }
}
