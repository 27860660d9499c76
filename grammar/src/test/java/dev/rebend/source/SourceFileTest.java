package dev.rebend.source;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SourceFileTest {
  private final SourceFile file = new SourceFile("a.bend", "ab\r\n\t😀x\n\nlast");

  @ParameterizedTest
  @CsvSource({"0, 1, 1", "3, 1, 4", "4, 2, 1", "5, 2, 2", "7, 2, 3", "9, 3, 1", "10, 4, 1", "14, 4, 5"})
  void aTabAndAnyCodePointAreOneColumn(int offset, int line, int column) {
    Span span = new Span(file, offset, offset);

    assertThat(span.line()).isEqualTo(line);
    assertThat(span.column()).isEqualTo(column);
  }

  @Test
  void countsTheColumnsOfALongLine() {
    SourceFile wide = new SourceFile("wide.bend", "😀\n" + "😀x".repeat(1000));

    assertThat(wide.columnAt(3 + 2997)).isEqualTo(1999);
    assertThat(wide.columnAt(3 + 2999)).isEqualTo(2000);
    assertThat(wide.columnAt(3 + 3000)).isEqualTo(2001);
  }

  @Test
  void aLineHasNoLineEnd() {
    assertThat(file.line(1)).isEqualTo("ab");
    assertThat(file.line(2)).isEqualTo("\t😀x");
    assertThat(file.line(3)).isEmpty();
    assertThat(file.line(4)).isEqualTo("last");
    assertThat(new SourceFile("empty.bend", "").line(1)).isEmpty();
  }

  @Test
  void countsTheLinesOfALongFile() {
    assertThat(new SourceFile("long.bend", "x\n".repeat(1000)).lineAt(1998)).isEqualTo(1000);
  }

  @Test
  void aSpanReachesThroughAnother() {
    assertThat(new Span(file, 10, 11).through(new Span(file, 12, 13)).text()).isEqualTo("las");
  }
}
