package dev.rebend.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rebend.grammar.FileParser;
import dev.rebend.source.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Parsing a file in stretches gives what parsing it from top to bottom gives, wherever the stretches fall. */
class ParsedFileTest {
  /** Most have a line that looks like the start of a declaration and is none. */
  private static final List<String> FORMS = List.of(
      "def plain() -> Nat:\n  0n\n",
      "@unsafe\ndef marked() -> Nat:\n  0n\n",
      "def text() -> String:\n  \"" + "\ndef inside() -> Nat: 0n".repeat(40) + "\"\n",
      "def long_text() -> String:\n  \"" + "\nlaw inside: Nat".repeat(2_000) + "\"\n",
      "def broken( ->\n",
      "def unfinished() -> Nat:\n",
      "def foreign() -> IO(Unit):\n  import \"a.c\"\n",
      "type T is Data:\n  C{}\n");

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4})
  void stretchesChangeNothing(long seed) {
    Random random = new Random(seed);
    StringBuilder text = new StringBuilder();
    while (text.length() < 150_000) {
      int form = random.nextInt(FORMS.size());
      text.append(FORMS.get(form == 3 && random.nextInt(20) > 0 ? 1 : form));
    }
    SourceFile file = new SourceFile("main.bend", text.toString());
    List<String> expected = new ArrayList<>();
    FileParser whole = new FileParser(file, 1_000);
    for (FileParser.Item item = whole.next(); item != null; item = whole.next()) {
      expected.add(outline(item));
    }

    List<String> found = new ArrayList<>();
    ParsedFile parsed = new ParsedFile(new FileParser(file, 1_000), file.text(), Runnable::run);
    for (List<FileParser.Item> items = parsed.next(); items != null; items = parsed.next()) {
      items.forEach(item -> found.add(outline(item)));
    }

    assertThat(found).hasSizeGreaterThan(50).isEqualTo(expected);
  }

  private static String outline(FileParser.Item item) {
    return item.declaration().getClass().getSimpleName() + " " + item.declaration().span().start() + " "
        + item.declaration().span().end();
  }
}
