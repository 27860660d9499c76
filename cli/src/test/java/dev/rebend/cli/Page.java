package dev.rebend.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The files and commands that a Markdown page shows, by the convention in {@code docs/architecture.md}. */
final class Page {
  sealed interface Step {}

  record Write(String path, String text) implements Step {}

  /** {@code output} is null if the page shows none. */
  record Call(String line, List<String> words, int exitCode, String output) implements Step {}

  private static final Pattern BLOCK = Pattern.compile("^(<!-- not run: [^\n]+-->\n)?```(\\w*)\n(.*?)^```$",
      Pattern.MULTILINE | Pattern.DOTALL);
  private static final Pattern FILE = Pattern.compile("# ([\\w./-]+\\.\\w+)\n");
  private static final Pattern CALL = Pattern.compile("(?:\\./)?rebend (.*?)(?: +# (?:exits with (\\d))?.*)?");
  private static final Pattern WORD = Pattern.compile("'([^']*)'|\"([^\"]*)\"|(\\S+)");

  private final String text;

  Page(Path file) throws IOException {
    text = Files.readString(file);
  }

  List<Step> steps() {
    List<Step> steps = new ArrayList<>();
    for (Matcher block = BLOCK.matcher(text); block.find();) {
      if (block.group(1) != null) {
        continue;
      }
      String body = block.group(3);
      Matcher file = FILE.matcher(body);
      if (file.lookingAt()) {
        steps.add(new Write(file.group(1), body));
      } else if (block.group(2).equals("sh")) {
        body.lines().forEach(line -> addCall(line, null, steps));
      } else if (block.group(2).equals("console")) {
        for (String exchange : body.split("(?m)^\\$ ", -1)) {
          String[] lines = exchange.split("\n", 2);
          addCall(lines[0], lines[lines.length - 1], steps);
        }
      }
    }
    return steps;
  }

  private static void addCall(String line, String output, List<Step> steps) {
    Matcher call = CALL.matcher(line);
    if (call.matches()) {
      List<String> words = WORD.matcher(call.group(1)).results()
          .map(word -> word.group(word.group(1) != null ? 1 : word.group(2) != null ? 2 : 3)).toList();
      steps.add(new Call(line, words, call.group(2) == null ? 0 : Integer.parseInt(call.group(2)), output));
    }
  }
}
