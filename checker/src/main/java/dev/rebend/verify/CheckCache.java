package dev.rebend.verify;

import dev.rebend.load.Program;
import dev.rebend.load.Unit;
import dev.rebend.report.Diagnostic;
import dev.rebend.report.Status;
import dev.rebend.source.Span;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.zip.CRC32;

/** Remembers which units of an entry passed without a remark. Any other result is worked out again. */
public final class CheckCache {
  private static final int KEY_LENGTH = 32;

  private final Program program;
  private final CacheFile file;
  private final UnitKeys keys;
  private final Set<ByteBuffer> passed = new HashSet<>();

  public CheckCache(Path folder, Program program, boolean useNatives, Workers workers) {
    this.program = program;
    // By the entry's name as it was spelled, so that the cache still fits when CI checks out into another folder.
    byte[] entry = new Encoding().text(Path.of(program.entry().source().name()).normalize().toString()).digest();
    Encoding conditions = new Encoding().text(build()).flag(useNatives).text(program.limits().maxSteps() + " "
        + program.limits().maxDepth()).flag(program.hasEmbeddedPrelude());
    if (program.prelude() != null && !program.hasEmbeddedPrelude()) {
      conditions.text(program.prelude().source().text());
    }
    file = new CacheFile(folder.toAbsolutePath().resolve(HexFormat.of().formatHex(entry, 0, 12)), conditions.digest());
    keys = new UnitKeys(program, workers);
    byte[] stored = file.read();
    for (int start = 0; start + KEY_LENGTH <= stored.length; start += KEY_LENGTH) {
      passed.add(ByteBuffer.wrap(stored, start, KEY_LENGTH));
    }
  }

  /** Tells one build of rebend from another, as a version number would not between releases. */
  private static String build() {
    try {
      Path code = Path.of(CheckCache.class.getProtectionDomain().getCodeSource().getLocation().toURI());
      if (Files.isDirectory(code)) {
        return Files.getLastModifiedTime(code).toString();
      }
      CRC32 checksum = new CRC32();
      checksum.update(Files.readAllBytes(code));
      return Files.size(code) + " " + checksum.getValue();
    } catch (IOException | URISyntaxException | RuntimeException unknown) {
      // A build that cannot be told from another must believe no earlier run.
      return System.currentTimeMillis() + " " + System.nanoTime();
    }
  }

  public UnitKeys keys() {
    return keys;
  }

  public CacheFile file() {
    return file;
  }

  boolean hasPassed(Unit unit) {
    return unit.todos().isEmpty() && keys.of(unit) != null && passed.contains(ByteBuffer.wrap(keys.of(unit)));
  }

  /** Stores this run's results, and gives a warning if it cannot. What was checked beside a failure is left out. */
  public List<Diagnostic> store(Verification verification) {
    ByteArrayOutputStream content = new ByteArrayOutputStream();
    for (Unit unit : program.units()) {
      if (keys.of(unit) != null && verification.statusOf(unit.global()).compareTo(Status.BLOCKED) > 0
          && verification.resultOf(unit).warnings().isEmpty()) {
        content.writeBytes(keys.of(unit));
      }
    }
    return write(file, content.toByteArray());
  }

  public List<Diagnostic> write(CacheFile target, byte[] content) {
    try {
      target.write(content);
      return List.of();
    } catch (IOException failure) {
      return List.of(Diagnostics.warning("cache-not-written", new Span(program.entry().source(), 0, 0),
          "cannot write the cache in " + target.path().getParent() + ": " + failure).in(null));
    }
  }
}
