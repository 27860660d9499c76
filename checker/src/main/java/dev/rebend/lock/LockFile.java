package dev.rebend.lock;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.UUID;

/** Reads and writes {@code laws.lock}. */
public final class LockFile {
  /** A lock that cannot be used. The message names the file and the cause. */
  public static final class Unusable extends Exception {
    private static final long serialVersionUID = 1;

    private final boolean newer;

    Unusable(String message, boolean newer) {
      super(message);
      this.newer = newer;
    }

    public boolean isNewer() {
      return newer;
    }
  }

  private static final DefaultIndenter LINES = new DefaultIndenter("  ", "\n");
  private static final ObjectMapper MAPPER = JsonMapper.builder()
      .defaultPropertyInclusion(
          JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.NON_NULL))
      .withConfigOverride(boolean.class,
          flags -> flags.setInclude(JsonInclude.Value.construct(JsonInclude.Include.NON_DEFAULT, null)))
      .defaultSetterInfo(JsonSetter.Value.forContentNulls(Nulls.FAIL))
      .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS).enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
      .defaultPrettyPrinter(new DefaultPrettyPrinter(Separators.createDefaultInstance()
          .withObjectFieldValueSpacing(Separators.Spacing.AFTER).withArrayEmptySeparator("")
          .withObjectEmptySeparator("")).withObjectIndenter(LINES).withArrayIndenter(LINES))
      .build();

  private LockFile() {}

  public static Lock read(Path path, long maxBytes) throws Unusable {
    try {
      if (!Files.isRegularFile(path)) {
        throw damaged(path, "it is not a regular file");
      }
      if (Files.size(path) > maxBytes) {
        throw new Unusable(path + " is larger than " + maxBytes + " bytes; raise --max-file-size", false);
      }
      JsonNode tree = MAPPER.readTree(Files.readAllBytes(path));
      JsonNode version = tree.path("version");
      if (version.isInt() && version.intValue() > Lock.VERSION) {
        throw new Unusable(path + " has format version " + version + ", and this rebend reads version " + Lock.VERSION
            + "; upgrade rebend", true);
      }
      if (!version.isInt() || version.intValue() != Lock.VERSION) {
        throw damaged(path, "it has no valid format version");
      }
      return consistent(MAPPER.treeToValue(tree, Lock.class), path);
    } catch (JsonProcessingException malformed) {
      int line = malformed.getLocation() == null ? -1 : malformed.getLocation().getLineNr();
      throw damaged(path, line > 0 ? "line " + line + " is not valid JSON" : "a field is missing, unknown or wrong");
    } catch (InvalidPathException notAPath) {
      throw damaged(path, "the name of a file in it is not valid");
    } catch (IOException failure) {
      throw new Unusable("cannot read " + path + ": " + failure, false);
    }
  }

  private static Lock consistent(Lock lock, Path path) throws Unusable {
    List<String> listed = lock.entries().values().stream()
        .flatMap(entry -> List.of(entry.laws(), entry.referenceLaws()).stream()).flatMap(List::stream)
        .distinct().sorted().toList();
    if (!listed.equals(List.copyOf(lock.laws().keySet())) || listed.stream().anyMatch(key -> !key.contains(":"))) {
      throw damaged(path, "its laws are not those that its entries list");
    }
    for (String name : lock.entries().keySet()) {
      Lock.Entry entry = lock.entries().get(name);
      if (!Path.of(name).toString().equals(String.valueOf(Path.of(name).getFileName()))
          || (entry.reference() == null ? !entry.referenceLaws().isEmpty() : Path.of(entry.reference()).isAbsolute())) {
        throw damaged(path, "the entry " + name + " is not valid");
      }
    }
    return lock;
  }

  static Unusable damaged(Path path, String cause) {
    return new Unusable(path + " is damaged: " + cause + "; restore it, or write it again with `rebend lock`", false);
  }

  /** Writes it whole or not at all. */
  public static void write(Lock lock, Path path) throws IOException {
    String text = MAPPER.writerWithDefaultPrettyPrinter().writeValueAsString(lock) + "\n";
    Path temporary = path.resolveSibling(".rebend-" + UUID.randomUUID());
    try {
      Files.writeString(temporary, text, StandardOpenOption.CREATE_NEW);
      Files.move(temporary, path, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(temporary);
    }
  }
}
