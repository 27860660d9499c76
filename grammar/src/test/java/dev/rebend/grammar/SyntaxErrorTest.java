package dev.rebend.grammar;

import static dev.rebend.grammar.Parsing.declarations;
import static dev.rebend.grammar.Parsing.errors;
import static dev.rebend.grammar.Parsing.place;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rebend.source.SourceError;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is said about text that does not parse, and where parsing resumes. In the tables, {@code ⏎} is a line break. */
class SyntaxErrorTest {
  @ParameterizedTest
  @CsvSource(delimiter = '⇒', quoteCharacter = '¬', textBlock = """
      def f() -> T⏎  x            ⇒ 2:3  ⇒ expected `:`, found `x`
      def f():                    ⇒ 1:9  ⇒ expected a term, found the end of the file
      def f(): g(a⏎def h(): b     ⇒ 2:1  ⇒ expected `)`, found `def`
      def match(): x              ⇒ 1:5  ⇒ expected a name, found `match`
      def "f"(): x                ⇒ 1:5  ⇒ expected a name, found a string
      def f(): a.1                ⇒ 1:10 ⇒ a dot in a name must be followed by a letter or `_`
      def f(): 7u                 ⇒ 1:10 ⇒ `7u` is not a number: write `7`, `7n` or `1.5e-3`
      def f(): "abc               ⇒ 1:10 ⇒ this string is never closed
      def f(): 'ab'               ⇒ 1:10 ⇒ a character literal holds exactly one character
      def f(): $                  ⇒ 1:10 ⇒ unexpected `$`
      def f(): g("😀", 😀)        ⇒ 1:17 ⇒ unexpected character U+1F600 (grinning face)
      def f() → T: x              ⇒ 1:9  ⇒ unexpected character U+2192 (rightwards arrow)
      @pure def f(): x            ⇒ 1:1  ⇒ the only attribute is `@unsafe`
      def f():⏎  import "f.py"    ⇒ 2:3  ⇒ a foreign def imports a .c or a .js file
      def f(+x): x                ⇒ 1:7  ⇒ a parameter with a mark needs a type
      def f(): C{x} y = v w; b    ⇒ 1:10 ⇒ a typed or multiple let binds names only
      def f(): x y⏎ z = a b c; d  ⇒ 2:2  ⇒ the names of a multiple let stand on one line, before its `=`
      def f(): match a b: case p: x ⇒ 1:21 ⇒ this case has 1 pattern(s) for 2 scrutinee(s)
      def f(): g(a, ~b)           ⇒ 1:15 ⇒ only the leading arguments of a call may have a `~`
      def f(): g(h(a) < b, c>)    ⇒ 1:12 ⇒ type arguments follow a datatype's name
      def f(): a + b => c         ⇒ 1:10 ⇒ what stands left of `=>` must be one name; put the lambda in parentheses
      def f(): &3                 ⇒ 1:10 ⇒ the quantities are &0, &1 and &2
      def f(): \\{C{}: h}          ⇒ 1:12 ⇒ what stands before an arm's colon must be a constructor's name
      def f(): \\{h; C: k}         ⇒ 1:12 ⇒ only the last arm may go without a constructor's name and a colon
      def f(): %g(h)@e : P; b     ⇒ 1:11 ⇒ what stands between `%` and `@` must be one name
      """)
  void saysWhatIsWrongAndWhere(String text, String place, String message) {
    SourceError error = soleError(text);

    assertThat(error.code()).isEqualTo("syntax");
    assertThat(error.getMessage()).isEqualTo(message);
    assertThat(place(error.span())).isEqualTo(place);
  }

  @ParameterizedTest
  @CsvSource(delimiter = '⇒', quoteCharacter = '¬', textBlock = """
      4294967296        ⇒ 1:10 ⇒ a number literal is at most 4294967295
      4294967296n       ⇒ 1:10 ⇒ a number literal is at most 4294967295
      4294967296n+p     ⇒ 1:10 ⇒ a number literal is at most 4294967295
      3.5e38            ⇒ 1:10 ⇒ this literal is too large for F32
      "ab\\q"           ⇒ 1:13 ⇒ this is not an escape
      "\\u{}"           ⇒ 1:11 ⇒ this is not an escape
      "\\u{12"          ⇒ 1:11 ⇒ this is not an escape
      "\\u{123456789}"  ⇒ 1:11 ⇒ this is not an escape
      """)
  void refusesALiteralWithoutAValue(String literal, String place, String message) {
    SourceError error = soleError("def f(): " + literal);

    assertThat(error.code()).isEqualTo("bad-literal");
    assertThat(error.getMessage()).isEqualTo(message);
    assertThat(place(error.span())).isEqualTo(place);
  }

  @ParameterizedTest
  @CsvSource(delimiter = '⇒', quoteCharacter = '¬', textBlock = """
      def f(): g(x => a b)           ⇒ is a comma or a line break missing?
      def f(): x⏎import Base         ⇒ imports come before every declaration
      def f(): g(match x:)           ⇒ a match is a body, not a term
      def f(): x⏎  case p: y         ⇒ a case must stand right of
      def f(): g(-1)                 ⇒ there are no negative literals
      def f(): ~x                    ⇒ marks the leading parameters
      """)
  void hintsAtTheLikelyCause(String text, String hint) {
    assertThat(soleError(text).hint()).contains(hint);
  }

  @ParameterizedTest
  @ValueSource(strings = {
      "def main():⏎  return 1 + 2",
      "def sum(t: Tree) -> u24:⏎  fold t:⏎    case Tree/Leaf:⏎      return 0",
      "type Tree:⏎  Node { ~left, ~right }⏎  Leaf",
      "object Pair { fst, snd }",
      "data List = (Cons head tail) | Nil",
      "(Sum n) = (+ n 1)",
      "main = (λx x)",
      "from lib import thing"})
  void recognisesBend1(String text) {
    assertThat(errors(text.replace('⏎', '\n'))).first().satisfies(error -> {
      assertThat(error.code()).isEqualTo("bend-1");
      assertThat(error.getMessage()).endsWith("this looks like a Bend 1 program");
    });
  }

  /** Each text has one fault, beside Bend 2 that resembles Bend 1. */
  @ParameterizedTest
  @ValueSource(strings = {
      "def f(): $⏎# This was: u24 in the old days.",
      "def f(): $ # -> u24",
      "def f(): $⏎def g(p):⏎  (a, b) = p⏎  a",
      "def f(): $⏎def g():⏎  do M<>:⏎    return x",
      "type T is Data⏎  A{}"})
  void doesNotMistakeBend2ForBend1(String text) {
    assertThat(soleError(text).code()).isEqualTo("syntax");
  }

  @Test
  void resumesAtTheNextDeclarationAndKeepsTheNamesOfTheBrokenOnes() {
    List<Declaration> declarations = declarations("""
        def a(: x
        def b(): y
        type C is Data:
          One{x y: }
          Two{}
        @unsafe def d(): g(type, $)
        law e:
          for x A
        @unsafe
        def f(): z
        def (): z
        law g: T
        """);

    assertThat(declarations).extracting(SyntaxErrorTest::outline).containsExactly("broken DEF a []", "b",
        "broken TYPE C [One Two]", "broken DEF d []", "broken LAW e []", "f", "broken DEF - []", "g");
    assertThat(((Declaration.Def) declarations.get(5)).unsafe()).isTrue();
  }

  @Test
  void strayTextBreaksTheDeclarationBeforeIt() {
    assertThat(declarations("def a(): g(x))\ndef b(): y\n")).extracting(SyntaxErrorTest::outline)
        .containsExactly("broken DEF a []", "b");
  }

  @ParameterizedTest
  @CsvSource(delimiter = '⇒', quoteCharacter = '¬', textBlock = """
      (         ⇒ )
      f(        ⇒ )
      x = v;    ⇒ ¬¬
      x =>      ⇒ ¬¬
      a <>      ⇒ ¬¬
      """)
  void refusesNestingPastTheLimitAndGoesOn(String open, String close) {
    String deep = "def f(): " + open.repeat(101) + " y" + close.repeat(101) + "\n";
    String shallow = "def g(): " + open.repeat(30) + " y" + close.repeat(30) + "\n";

    assertThat(declarations(deep + shallow)).extracting(SyntaxErrorTest::outline)
        .containsExactly("broken DEF f []", "g");
    assertThat(soleError(deep).code()).isEqualTo(SourceError.LIMIT);
  }

  @Provide
  Arbitrary<String> tokenSoup() {
    return Arbitraries.of(("def type law match case do return for exs where is import Type Kind x C{ 1 1n 1n+ 1.5 'c' "
        + "( ) [ ] { } \\{ , : ; = == != => <- @ ~ ! ? ^ -> & < > >> <> + - * % $ é \n # f(): f():").split(" ", -1))
        .flatMap(token -> Arbitraries.of(token, token + " ")).list().ofMaxSize(14).map(each -> String.join("", each));
  }

  @Property(seed = "1", tries = 1500)
  void noTextInOneDeclarationCrashesTheParserOrHidesTheNext(@ForAll("tokenSoup") String soup) {
    String text = "def first(): " + soup + "\ndef last(): x\n";

    assertThat(declarations(text).getLast().name().text()).isEqualTo("last");
    assertThat(errors(text)).allSatisfy(error -> {
      assertThat(error.span().start()).isBetween(0, error.span().end());
      assertThat(error.getMessage()).doesNotContain("null", "expected ,");
    });
  }

  private static SourceError soleError(String text) {
    List<SourceError> errors = errors(text.replace('⏎', '\n'));
    assertThat(errors).hasSize(1);
    return errors.getFirst();
  }

  private static String outline(Declaration declaration) {
    return declaration instanceof Declaration.Broken broken
        ? "broken " + broken.keyword() + " " + Parsing.shape(broken.name()) + " " + Parsing.shape(broken.constructors())
        : declaration.name().text();
  }
}
