package dev.rebend.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The inputs that fuzzing starts from: each small Bend file of the tests and examples, with the files it imports. */
public final class Seeds {
  private static final List<String> FOLDERS = List.of("../checker/src/test/resources", "../examples");
  private static final Pattern LOCAL_IMPORT = Pattern.compile("(?m)^import (?:\\./)?([\\w/]+\\.bend) as");
  private static final int MAX_BYTES = 2048;

  private Seeds() {}

  /** Writes the seeds into the folder that is the only argument. */
  public static void main(String[] arguments) throws IOException {
    Path corpus = Files.createDirectories(Path.of(arguments[0]));
    for (Map.Entry<Path, byte[]> seed : all().entrySet()) {
      Files.write(corpus.resolve(seed.getKey().toString().replaceAll("\\W+", "-")), seed.getValue());
    }
  }

  static Map<Path, byte[]> all() throws IOException {
    List<Path> files = new ArrayList<>();
    for (String folder : FOLDERS) {
      try (Stream<Path> below = Files.walk(Path.of(folder))) {
        files.addAll(below.filter(file -> file.toString().endsWith(".bend")).sorted().toList());
      }
    }
    Map<Path, byte[]> seeds = new LinkedHashMap<>();
    for (Path file : files) {
      byte[] seed = withImports(file, file.getParent(), new HashSet<>()).getBytes(UTF_8);
      if (seed.length <= MAX_BYTES && FuzzTarget.staysInItsFolder(seed)) {
        seeds.put(file, seed);
      }
    }
    return seeds;
  }

  /** Leaves out comment lines, as changing them would be wasted work. */
  private static String withImports(Path file, Path root, Set<Path> added) throws IOException {
    String text = new String(Files.readAllBytes(file), UTF_8).replaceAll("(?m)^ *#.*\n", "");
    StringBuilder seed = new StringBuilder(text);
    for (Matcher line = LOCAL_IMPORT.matcher(text); line.find();) {
      Path imported = file.resolveSibling(line.group(1));
      if (imported.startsWith(root) && Files.isRegularFile(imported) && added.add(imported)) {
        seed.append(FuzzTarget.FILE_MARK).append(root.relativize(imported)).append('\n')
            .append(withImports(imported, root, added));
      }
    }
    return seed.toString();
  }
}
