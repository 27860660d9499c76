package dev.rebend.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;

import dev.rebend.Project;
import dev.rebend.source.SourceError;
import dev.rebend.verify.Workers;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Reading a file takes time in proportion to its length, or else is charged to the budget. */
class HugeInputTest {
  private static final int STEPS = 200_000;
  private static final int MANY = 300_000;

  @AutoClose
  private final Project project = new Project();

  /** Each is a few kilobytes, and repeats one kind of work far more often than the budget allows. */
  static List<Named<String>> multipliers() {
    return List.of(
        named("a split variable", "def f(x: Nat) -> Nat: match x: case 300n: f(" + "x, ".repeat(300) + ")"),
        named("variables", copied("", "f(" + "n, ".repeat(2000) + ")")),
        named("top-level names", copied("", "f(" + "Nat, ".repeat(2000) + ")")),
        named("a long name", copied("", "a".repeat(50_000))),
        named("a string", copied("", "\"" + "a".repeat(10_000) + "\"")),
        named("pending parameters", copied(numbered(2000, "p%d: Nat, "), "n")),
        named("aliases", "def f(n: Nat, x: Nat) -> Nat: match " + "n ".repeat(1000) + "x: case " + "_ ".repeat(1000)
            + "100n: n case " + "a ".repeat(1000) + "_: n"),
        named("columns", "def f(" + numbered(1000, "p%d: Nat, ") + ") -> Nat: match " + "p999 ".repeat(1000)
            + ": case " + "_ ".repeat(1000) + ": 0n"),
        named("fields of rows", "type D is Data: C{" + numbered(300, "b%d: D, ")
            + "}\ndef f(x: D) -> Nat: match x: case C{" + "_, ".repeat(300) + "}: 0n " + "case _: 0n ".repeat(200)),
        named("omitted quantities", "type D<" + numbered(500, "q%d, ") + "> is Data:\ndef f() -> Nat: ["
            + "+D, ".repeat(500) + "]"),
        named("successors", "def f(n: Nat) -> Nat: " + "256n+".repeat(1000) + "n"),
        named("curried calls", "def f(n: Nat) -> Nat: f" + "(n)".repeat(3000)));
  }

  @ParameterizedTest
  @MethodSource("multipliers")
  void workThatMultipliesIsCharged(String declarations) {
    assertThat(errors(declarations)).extracting(SourceError::getMessage)
        .containsExactly("gave up after " + STEPS + " steps");
  }

  /** Where a part of the parser is quadratic, one of these takes many minutes. */
  static List<Named<String>> longLines() {
    return List.of(
        named("quotes in an open string", "def f() -> Nat: \"" + "\\\"".repeat(MANY)),
        named("colons in brackets", "def f() -> Nat: " + "(x : ".repeat(900) + "f(" + "x, ".repeat(MANY) + "$"),
        named("angles in a let's type", "def f() -> Nat: x : f(" + "A<B<C>>, ".repeat(MANY) + ") = $"),
        named("line separators before an error", "def f() -> Nat: " + "\u2028".repeat(MANY)),
        named("carriage returns before an error", "def f() -> Nat: " + "\r".repeat(MANY) + "$"));
  }

  @ParameterizedTest
  @MethodSource("longLines")
  void aSyntaxErrorOnALongLineIsFound(String declarations) {
    assertThat(errors(declarations)).extracting(SourceError::code).containsExactly("syntax");
  }

  /** Only loads, so that the kernel's work does not count. */
  private List<SourceError> errors(String declarations) {
    Loader loader = new Loader(null, project.path("store"), new Limits(STEPS, 10_000, Long.MAX_VALUE));
    Program program = new Workers(1, 10_000)
        .call(() -> loader.load(project.write("main.bend", "import Base\n" + declarations), null));
    return program.units().stream().map(Unit::error).filter(Objects::nonNull).toList();
  }

  /** A def whose last row is compiled a hundred times. */
  private static String copied(String parameters, String body) {
    return "def f(n: Nat, x: Nat, " + parameters + ") -> Nat: match x: case 100n: n case _: " + body;
  }

  private static String numbered(int count, String form) {
    return IntStream.range(0, count).mapToObj(form::formatted).collect(Collectors.joining());
  }
}
