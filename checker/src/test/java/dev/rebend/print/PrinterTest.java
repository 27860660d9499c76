package dev.rebend.print;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rebend.Project;
import dev.rebend.kernel.Evaluator;
import dev.rebend.load.Limits;
import dev.rebend.load.Loader;
import dev.rebend.load.Program;
import dev.rebend.load.Sources;
import dev.rebend.report.Entry;
import dev.rebend.report.Verdict;
import java.io.IOException;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AfterProperty;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Section 13 of the language. */
class PrinterTest {
  private final Project project = new Project();

  PrinterTest() {
    project.write("main.bend", "import Base\n");
  }

  @AfterEach
  @AfterProperty
  void deleteFiles() throws IOException {
    project.close();
  }

  @Provide
  Arbitrary<String> equations() {
    return Arbitraries.randomValue(random -> new TermGenerator(random).equation());
  }

  @Property(seed = "1", tries = 200)
  void aNormalFormReadsBackAsTheSameValue(@ForAll("equations") String written) {
    String printed = project.valueOf(written, true);

    Entry entry = project.check(project.write("same.bend",
        "import Base\ndef same() -> {" + written + " == " + printed + " : Type}: {==}\n"));

    assertThat(entry.verdict()).as("%s, with %s", printed, entry.diagnostics()).isEqualTo(Verdict.VERIFIED);
    assertThat(project.valueOf(printed, true)).isEqualTo(printed);
  }

  @Property(seed = "1", tries = 100)
  void aTermInAMessageReadsBackAsTheSameValue(@ForAll("equations") String written) throws Sources.Unreadable {
    String printed = print(written, Printer.Style.FOLDED);

    assertThat(project.valueOf(printed, true)).as(printed).isEqualTo(project.valueOf(written, true));
  }

  @Provide
  Arbitrary<Integer> floatBits() {
    return Arbitraries.oneOf(Arbitraries.randomValue(random -> random.nextInt()),
        Arbitraries.of(0, 1, 0x7F7F_FFFF, 0x7F80_0000, 0x7FC0_0000, 0x7FC0_0001)
            .flatMap(bits -> Arbitraries.of(bits, bits | Integer.MIN_VALUE)));
  }

  @Property(seed = "1", tries = 80)
  void anyFloatHasATermThatRunsToItsBits(@ForAll("floatBits") int bits) {
    assertThat(project.valueOf("F32.bits(" + LiteralText.floatTerm(bits) + ")", false))
        .isEqualTo(Integer.toUnsignedString(bits));
  }

  @ParameterizedTest
  @CsvSource(delimiter = '⇒', quoteCharacter = '`', textBlock = """
      Succ{Succ{Zero{}}}                        ⇒ 2n
      x => Succ{1n+x}                           ⇒ x => 2n+x
      +x => Con{1n+x, Con{x => x, x}}           ⇒ x => (1n+x) <> (x => x) <> x
      Tuple{Tuple{1, 2}, Tuple{3, 4}}           ⇒ ((1, 2), 3, 4)
      [7 : U32*2n]                              ⇒ [7, 7]
      SCon{'\\'', SCon{'"', "\\u{7F}\\u{D800}é"}} ⇒ "'\\"\\u{7f}\\u{d800}é"
      ['\\'', '"', '\\u{0}', '\\u{110000}']     ⇒ ['\\'', '"', '\\0', '\\u{110000}']
      c => SCon{c, "a"}                         ⇒ c => SCon{c, "a"}
      [1.0e30, 0.00000015, 0.000001, 16777217.0] ⇒ [1.0e+30, 1.5e-7, 0.000001, 16777216.0]
      (Nat -> Nat) -> List<U32>                 ⇒ @_:(@_:Nat -> Nat) -> List<&1, U32>
      Nat & Bool                                ⇒ Sigma<&1, &1, Nat, _ => Bool>
      a => b => Kind((a <&> b) <&> a)           ⇒ a => b => Kind((a <&> b) <&> a)
      y => x => (z => x => (z, x))(x)           ⇒ y => x => x => (x^1, x)
      \\{True: 1n; b => 0n}                     ⇒ \\{True: 1n; (b => 0n)}
      e => [%h@e : {_ == h : Nat}; {==}]        ⇒ e => [%h@e : {_ == h : Nat}; {==}]
      """)
  void writesNormalFormsAsTheLanguageSays(String term, String printed) throws Sources.Unreadable {
    assertThat(print(term, Printer.Style.NORMAL)).isEqualTo(printed);
  }

  @ParameterizedTest
  @CsvSource(delimiter = '⇒', textBlock = """
      4294967295n        ⇒ 4294967295n
      Nat.pow(2n, 32n)   ⇒ Nat.add(Nat.mul(65536n, Nat.pow(2n, 16n)), 0n)
      [7 : U32*2n]       ⇒ ANode{ALeaf{7}, ALeaf{7}}
      """)
  void sourceStyleWritesWhatHasNoLiteralAsATerm(String term, String printed) throws Sources.Unreadable {
    assertThat(print(term, Printer.Style.SOURCE)).isEqualTo(printed);
    assertThat(print(printed, Printer.Style.NORMAL)).isEqualTo(print(term, Printer.Style.NORMAL));
  }

  private String print(String term, Printer.Style style) throws Sources.Unreadable {
    Program program = new Loader(null, project.path("store"), Limits.DEFAULT).load(project.path("main.bend"), null);
    Evaluator evaluator = Evaluator.at(Integer.MAX_VALUE, program.literals(), Limits.DEFAULT.newBudget(), true);
    Printer printer = new Printer(evaluator, Spelling.BY_PATH, style, List.of());
    return printer.print(evaluator.delay(program.readTerm(term), null));
  }
}
