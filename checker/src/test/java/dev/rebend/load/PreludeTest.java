package dev.rebend.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rebend.Project;
import dev.rebend.kernel.Global;
import dev.rebend.report.Entry;
import dev.rebend.report.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The embedded prelude is trusted at run time, so it is checked here. */
class PreludeTest {
  private static final String TEXT = EmbeddedPrelude.SOURCE.text();
  private static final Path REFERENCE = Path.of("../docs/base.md");

  /** By unfolding, each of these takes far more steps than the tests allow. */
  private static final String LARGE_ARITHMETIC = """
      import Base
      def sum() -> {Nat.add(400000000n, 1n) == 400000001n : Nat}:
        {==}
      def product() -> {Nat.mul(20000n, 20000n) == 400000000n : Nat}:
        {==}
      def difference() -> {Nat.sub(400000001n, 400000000n) == 1n : Nat}:
        {==}
      """;

  @AutoClose
  private final Project project = new Project();

  @ParameterizedTest
  @CsvSource({"true", "false"})
  void checksWhole(boolean useNative) {
    project.options().base(project.write("base.bend", TEXT)).useNative(useNative);

    Entry entry = project.check("import Base\n");

    assertThat(entry.diagnostics()).isEmpty();
    assertThat(entry.verdict()).isEqualTo(Verdict.VERIFIED);
    assertThat(entry.definitions()).isEmpty();
  }

  @Test
  void aFaultInAGivenPreludeRejectsEvenAProgramThatDoesNotUseIt() {
    useBase("def Bool.to_u32(b: Bool) -> U32:", "def Bool.to_u32(b: Unit) -> U32:");

    Entry entry = project.check("import Base\n");

    assertThat(entry.verdict()).isEqualTo(Verdict.REJECTED);
    assertThat(entry.diagnostics().getFirst().definition()).isEqualTo("Bool.to_u32");
  }

  @Test
  void theReportNamesThePreludeWithItsHash() {
    Entry.Source embedded = project.check("import Base\n").prelude();
    Path copy = project.write("base.bend", TEXT);
    project.options().base(copy);

    assertThat(embedded).isEqualTo(new Entry.Source("Base", Fingerprint.sha256(TEXT)));
    assertThat(project.check("import Base\n").prelude())
        .isEqualTo(new Entry.Source(copy.toString(), embedded.sha256()));
    assertThat(project.check("type Unit is Data:\n  Unit{}\n").prelude()).isNull();
  }

  @Test
  void declaresExactlyTheNamesOfTheReference() throws IOException, Sources.Unreadable {
    List<String> globals = new ArrayList<>();
    List<String> constructors = new ArrayList<>();
    for (String line : Files.readAllLines(REFERENCE)) {
      String[] cells = line.split(" \\| ", -1);
      if (line.matches("\\| `.*")) {
        globals.add(matches("`([\\w.]+)", cells[0]).getFirst());
        constructors.addAll(matches("`([\\w.]+)\\{", cells[2]));
      } else if (line.matches("\\| [A-Z].*")) {
        globals.addAll(matches("([\\w.]+)", cells[0]));
      }
    }
    // The reference lists the handles in a sentence, not in a table.
    globals.addAll(List.of("File", "Socket", "Listener", "Window", "Audio", "Chan"));

    for (Namespace names : List.of(new EmbeddedPrelude(), readEagerly())) {
      assertThat(names.globalNames()).containsExactlyInAnyOrderElementsOf(globals);
      assertThat(names.constructorNames()).containsExactlyInAnyOrderElementsOf(constructors);
    }
  }

  @ParameterizedTest
  @CsvSource({"true", "false"})
  void readingLazilyGivesTheSameDeclarationsAsReadingAll(boolean backwards) throws Sources.Unreadable {
    Namespace eager = readEagerly();
    List<Global> expected = eager.globalNames().stream().map(eager::declaredGlobal)
        .sorted(Comparator.comparingInt(global -> global.span().start())).toList();
    Namespace lazy = new EmbeddedPrelude();

    for (Global global : backwards ? expected.reversed() : expected) {
      assertSameMeaning(lazy.declaredGlobal(global.name()), global);
    }
  }

  @Test
  void eachDeclarationReadsTheSameWhenItIsTheFirstToBeAskedFor() throws Sources.Unreadable {
    Namespace eager = readEagerly();

    for (String name : eager.globalNames()) {
      assertSameMeaning(new EmbeddedPrelude().declaredGlobal(name), eager.declaredGlobal(name));
    }
    for (String name : eager.constructorNames()) {
      assertSameMeaning(new EmbeddedPrelude().declaredConstructor(name).datatype(),
          eager.declaredConstructor(name).datatype());
    }
  }

  @Test
  void aPreludeThatDiffersOnlyInLayoutAndVariableNamesKeepsNativeArithmetic() {
    useBase("    case 1n+p:\n      1n+Nat.add(p, b)", "    # One more.\n    case Succ{q}: Succ{Nat.add(q, b)}");

    assertThat(largeArithmetic()).containsExactly("sum verified", "product verified", "difference verified");
  }

  @Test
  void aDifferentAdditionUnfoldsAndSoDoesWhatCallsIt() {
    useBase("1n+Nat.add(p, b)", "Nat.add(p, 1n+b)");

    assertThat(largeArithmetic()).containsExactly("sum undecided", "product undecided", "difference verified");
  }

  @Test
  void aDifferentDatatypeLosesNativeArithmetic() {
    String powers = "import Base\ndef same() -> {Nat.pow(4n, 20n) == Nat.pow(2n, 40n) : Nat}:\n  {==}\n";

    useBase("  Zero{}\n  Succ{pred: Nat}", "  Zero{}\n  Succ{before: Nat}");
    assertThat(project.check(powers).verdict()).isEqualTo(Verdict.VERIFIED);
    useBase("  Zero{}\n  Succ{pred: Nat}", "  Succ{pred: Nat}\n  Zero{}");
    assertThat(project.check(powers).verdict()).isEqualTo(Verdict.UNDECIDED);
  }

  /** Each change is to the def itself or to something that it calls. The shortcut would give the other value. */
  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      1n+Nat.add(p, b)         | Nat.add(p, b)           | Nat.add(2n, 3n)  | 3n
      1n+Nat.add(p, b)         | Nat.add(p, b)           | Nat.mul(2n, 3n)  | 0n
      1n+Nat.add(p, b)         | Nat.add(p, b)           | Nat.pow(2n, 3n)  | 0n
      2n+Nat.double(p)         | 3n+Nat.double(p)        | U32.to_nat(4)    | 9n
      U32.shl(U32.shln(a, p))  | U32.inc(U32.shln(a, p)) | U32.shln(5, 2n)  | 7
      """)
  void aChangedDefComputesAsItIsWritten(String original, String changed, String term, String value) {
    useBase(original, changed);
    project.write("main.bend", "import Base\n");

    assertThat(project.valueOf(term, true)).isEqualTo(value);
    assertThat(project.valueOf(term, false)).isEqualTo(value);
  }

  @Test
  void aProgramsOwnDefIsNeverComputedByItsName() {
    project.write("main.bend", """
        type Nat is Data:
          Zero{}
          Succ{pred: Nat}
        def Nat.add(a: Nat, b: Nat) -> Nat:
          a
        """);

    assertThat(project.valueOf("Nat.add(2n, 3n)", true)).isEqualTo("2n");
  }

  private List<String> largeArithmetic() {
    return Project.statuses(project.check(LARGE_ARITHMETIC));
  }

  private void useBase(String original, String changed) {
    assertThat(TEXT).containsOnlyOnce(original);
    project.options().base(project.write("base.bend", TEXT.replace(original, changed))).maxSteps(300_000);
  }

  private Namespace readEagerly() throws Sources.Unreadable {
    return new Loader(project.write("base.bend", TEXT), project.path("store"), Limits.DEFAULT)
        .load(project.write("main.bend", "import Base\n"), null).prelude().names;
  }

  private static void assertSameMeaning(Global actual, Global expected) {
    assertThat(Fingerprint.ofMeaning(actual)).as(expected.name()).isEqualTo(Fingerprint.ofMeaning(expected));
    assertThat(actual.form()).isEqualTo(expected.form());
    assertThat(actual.span().start()).isEqualTo(expected.span().start());
  }

  private static List<String> matches(String regex, String text) {
    return Pattern.compile(regex).matcher(text).results().map(match -> match.group(1)).toList();
  }
}
