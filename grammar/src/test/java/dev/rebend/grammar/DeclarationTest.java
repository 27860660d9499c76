package dev.rebend.grammar;

import static dev.rebend.grammar.Parsing.declarations;
import static dev.rebend.grammar.Parsing.parser;
import static dev.rebend.grammar.Parsing.shape;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.rebend.source.SourceError;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Sections 2 and 3 of the language. In the table, {@code ⏎} is a line break. */
class DeclarationTest {
  @ParameterizedTest
  @CsvSource(delimiter = '⇒', textBlock = """
      type E is K:                     ⇒ Datatype(E [] K [])
      type D<-A: T> is K: N{} C{+h: A} ⇒ \
      Datatype(D [Parameter(ERASED A T)] K [Variant(N []) Variant(C [Parameter(REUSABLE h A)])])
      def f(~g: F q) -> T: b           ⇒ Def(f false [Parameter(TEMPLATE g F) Parameter(NONE q -)] T b)
      def A.f(): b                     ⇒ Def(A.f false [] - b)
      @unsafe⏎def f() -> T: b          ⇒ Def(f true [] T b)
      def f?() -> T: b                 ⇒ Def(f true [] T b)
      def f() -> T:⏎ import "f.c"⏎ import "f.js" ⇒ Def(f false [] T -)
      def as(unsafe: T) -> T: b        ⇒ Def(as false [Parameter(NONE unsafe T)] T b)
      law l:⏎ for -x: A where P⏎ exs y: B⏎ R ⇒ \
      Law(l [Clause(false Parameter(ERASED x A) P) Clause(true Parameter(NONE y B) -)] R)
      """)
  void readsEachForm(String text, String tree) {
    assertThat(declarations(text.replace('⏎', '\n'))).singleElement().satisfies(declaration -> {
      assertThat(shape(declaration)).isEqualTo(tree);
      assertThat(declaration.span().text()).isEqualTo(text.replace('⏎', '\n'));
    });
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " \r\n\t", "# only a comment", "import Base"})
  void aFileMayDeclareNothing(String text) {
    assertThat(declarations(text)).isEmpty();
  }

  @Test
  void readsImportsAmongCommentsAndBlankLines() {
    List<SourceError> errors = new ArrayList<>();

    List<Import> imports = parser("# c\nimport Base # d\r\n\n  import ../a-b/c.bend as C\nimport p@1.0.0.0/x.bend as X")
        .imports(errors);

    assertThat(errors).isEmpty();
    assertThat(imports).extracting(Import::path, Import::alias, Import::isBase, line -> line.span().line())
        .containsExactly(tuple("Base", null, true, 2), tuple("../a-b/c.bend", "C", false, 4),
            tuple("p@1.0.0.0/x.bend", "X", false, 5));
  }

  @ParameterizedTest
  @ValueSource(strings = {"import", "import a.bend", "import Base as B", "import a.bend to A", "import a.bend as",
      "import a.bend as A B", "import \"a.bend\" as A", "import/a.bend as A", "import Base#c", "import Base #\u2028c"})
  void aMalformedImportCostsOnlyItsOwnLine(String line) {
    FileParser parser = parser(line + "\nimport b.bend as B\ndef f(): x\n");
    List<SourceError> errors = new ArrayList<>();

    assertThat(parser.imports(errors)).extracting(Import::alias).containsExactly("B");
    assertThat(errors).extracting(error -> error.span().line()).containsExactly(1);
    assertThat(parser.next().declaration()).isInstanceOf(Declaration.Def.class);
  }

  @Test
  void eachTodoBelongsToItsDeclaration() {
    FileParser parser = parser("def f(): g(?TODO, ?other, (x : ?TODO))\ndef h(): x # ?TODO\n");

    assertThat(parser.next().todos()).extracting(Parsing::place).containsExactly("1:12", "1:32");
    assertThat(parser.next().todos()).isEmpty();
  }

  @Test
  void seeksToAnyDeclaration() {
    String text = "def f(): a\ndef g():\n  match x:\n    case p: b\n";
    List<Declaration> inOrder = declarations(text);
    FileParser parser = parser(text);

    for (Declaration expected : inOrder.reversed()) {
      parser.seek(expected.span().start());
      Declaration found = parser.next().declaration();
      assertThat(shape(found)).isEqualTo(shape(expected));
      assertThat(found.span().text()).isEqualTo(expected.span().text());
    }
  }

  @ParameterizedTest
  @CsvSource({"_aZ09, true", "A.b, false", "9a, false", "a-b, false", "é, false"})
  void knowsAnUndottedName(String word, boolean expected) {
    assertThat(FileParser.isUndottedName(word)).isEqualTo(expected);
  }
}
