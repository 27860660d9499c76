package dev.rebend;

import static dev.rebend.Project.places;
import static dev.rebend.Project.statuses;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.tuple;

import dev.rebend.report.Diagnostic;
import dev.rebend.report.Entry;
import dev.rebend.report.Verdict;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Input past a limit is undecided, and messages stay small whatever the input. */
class LimitsTest {
  private static final String COUNTS = """
      import Base
      def counts() -> {List.length(&2, Nat, List.range(2000n)) == 2000n : Nat}: {==}
      def user() -> {List.length(&2, Nat, List.range(2000n)) == 2000n : Nat}: counts()
      def apart() -> Nat: 0n
      """;

  @AutoClose
  private final Project project = new Project();

  @Test
  void aFileMayBeExactlyAsLargeAsTheLimit() {
    String text = "import Base\n";

    project.options().maxFileSize(text.length());
    assertThat(project.check(text).verdict()).isEqualTo(Verdict.VERIFIED);
    assertUndecided(project.check(text + "\n"), "larger than 12 bytes; raise --max-file-size");
  }

  @Test
  void theSizeLimitHoldsForImports() {
    project.write("lib.bend", "#".repeat(101));
    project.options().maxFileSize(100);

    Entry entry = project.check("import ./lib.bend as Lib\ndef f() -> Type: Lib.T\n");

    assertUndecided(entry, "lib.bend: it is larger than 100 bytes");
    assertThat(places(entry)).containsExactly("limit 1:1");
  }

  @Test
  void runningOutOfStepsLeavesOneDeclarationUndecidedAndBlocksItsUsers() {
    assertThat(project.check(COUNTS).verdict()).isEqualTo(Verdict.VERIFIED);
    project.options().maxSteps(5_000);

    Entry entry = project.check(COUNTS);

    assertUndecided(entry, "gave up after 5000 steps");
    assertThat(statuses(entry)).containsExactly("counts undecided", "user blocked by counts", "apart verified");
  }

  @Test
  void eachDeclarationHasItsOwnSteps() {
    project.options().maxSteps(5_000);

    Entry entry = project.check("import Base\n" + repeated(200,
        "def f%d() -> {List.length(&2, Nat, List.range(10n)) == 10n : Nat}: {==}\n", ""));

    assertThat(entry.verdict()).isEqualTo(Verdict.VERIFIED);
  }

  /** These run away as they are read, before anything is checked. */
  @ParameterizedTest
  @ValueSource(strings = {"(x => x(x))(x => x(x))", "match n: case 4000000000n: 0n"})
  void readingIsBoundedToo(String body) {
    project.options().maxSteps(50_000);

    assertUndecided(project.check("import Base\ndef f(n: Nat) -> Nat:\n  " + body + "\n"), "gave up after 50000 steps");
  }

  @Test
  void nestingPastTheLimitIsUndecided() {
    project.options().maxDepth(100);

    assertUndecided(project.check(nested(200)), "nested more than 100 levels deep");
  }

  @Test
  void parametersAndClausesCountAsNesting() {
    project.options().maxDepth(100);

    assertUndecided(project.check("import Base\nlaw f:\n" + repeated(101, "  exs a%d: Nat\n", "") + "  Nat\n"),
        "nested more than 100 levels deep");
    assertUndecided(project.check("def f(" + repeated(101, "A%d: Type", ", ") + ") -> Type: Type\n"),
        "nested more than 100 levels deep");
  }

  @Test
  void comparingValuesNestedPastTheLimitIsUndecided() {
    project.options().maxDepth(100);

    assertUndecided(project.check("""
        import Base
        def tower(n: Nat) -> Type:
          match n:
            case 0n: Unit
            case 1n+p: tower(p) -> Unit
        def same(x: tower(500n)) -> tower(501n): x
        """), "nested more than 100 levels deep");
  }

  @Test
  void nestingThatWouldOverflowAnOrdinaryStackIsChecked() {
    assertThat(project.check(nested(10_000)).verdict()).isEqualTo(Verdict.VERIFIED);
  }

  @Test
  void recursionIsNotLimitedByTheDepth() {
    project.options().maxDepth(100);

    assertThat(project.check(COUNTS).verdict()).isEqualTo(Verdict.VERIFIED);
  }

  @Test
  void comparisonsOneAfterAnotherAreNotLimitedByTheDepth() {
    project.options().maxDepth(100);

    Entry entry = project.check("""
        import Base
        def take(f: Nat -> Type) -> Unit: Unit{}
        def same() -> {List.range(300n) == List.reverse(&2, Nat, List.reverse(&2, Nat, List.range(300n))) : +List<Nat>}:
          {==}
        def give(n: Nat) -> Data: Nat
        def many() -> Unit:
        """ + "  " + repeated(300, "u%d", " ") + " = " + "take(give) ".repeat(300) + "\n  u0\n");

    assertThat(entry.verdict()).as("%s", entry.diagnostics()).isEqualTo(Verdict.VERIFIED);
  }

  @Test
  void substitutionIsLimitedInDepthAndNotInBreadth() {
    project.options().maxDepth(100);

    assertUndecided(project.check("def f() -> Type: (x => x(x))(x => x(x))\n"), "nested more than 100 levels deep");
    assertThat(project.check("def f() -> Type: (x => f(" + "Type, ".repeat(200) + "))(Type)\n")
        .diagnostics()).extracting(Diagnostic::code).containsExactly("no-descent");
  }

  /** P3. */
  @Test
  void instancesNestAtMostSixtyFourDeep() {
    String templates = "def t0(~A: Type) -> Type: A\n" + IntStream.range(0, 64)
        .mapToObj(i -> "def t%d(~A: Type) -> Type: t%d(~A)\n".formatted(i + 1, i)).collect(Collectors.joining());

    Entry entry = project.check(templates + "def deep() -> Type: t63(~Type)\ndef deeper() -> Type: t64(~Type)\n");

    assertThat(entry.diagnostics()).extracting(Diagnostic::definition, Diagnostic::code)
        .containsExactly(tuple("deeper", "endless-instances"));
  }

  /** P3. */
  @Test
  void argumentsThatDoubleAreRejectedBeforeTheStepsRunOut() {
    Diagnostic error = soleError("""
        def grow(~a: Nat, n: Nat) -> Nat:
          match n:
            case 0n: 0n
            case 1n+p: grow(~Nat.add(a, a), p)
        def grown() -> Nat: grow(~1n, 0n)
        """);

    assertThat(error.code()).isEqualTo("endless-instances");
  }

  @Test
  void aLimitMustBePositive() {
    Options options = new Options().jobs(1).maxSteps(1).maxDepth(1).maxFileSize(1);

    assertThatIllegalArgumentException().isThrownBy(() -> options.jobs(0)).withMessageContaining("--jobs");
    assertThatIllegalArgumentException().isThrownBy(() -> options.maxSteps(0)).withMessageContaining("--max-steps");
    assertThatIllegalArgumentException().isThrownBy(() -> options.maxDepth(0)).withMessageContaining("--max-depth");
    assertThatIllegalArgumentException().isThrownBy(() -> options.maxFileSize(-1))
        .withMessageContaining("--max-file-size");
  }

  @ParameterizedTest
  @ValueSource(strings = {"[%s]", "\"%s\""})
  void aLongTermIsCutShort(String form) {
    String term = form.formatted(repeated(2_000, "%d", ", "));

    Diagnostic error = soleError("def f() -> {" + term + " == " + form.formatted("") + " : "
        + (form.startsWith("[") ? "List<U32>" : "String") + "}:\n  {==}\n");

    assertThat(error.details().getFirst().text()).isEqualTo(term.substring(0, 800) + "…");
    assertThat(error.details()).allSatisfy(detail -> assertThat(detail.text()).hasSizeLessThan(1700));
  }

  @Test
  void aTermOfExponentialSizeIsCutShort() {
    String huge = "{T => T & T : Type -> Type}(".repeat(60) + "Nat" + ")".repeat(60);

    Diagnostic error = soleError("def f() -> " + huge + " -> Nat:\n  x => x\n");

    assertThat(error.details().get(1).text()).hasSize(801).startsWith("((((").endsWith("…");
    assertThat(error.context().getFirst().text()).hasSize(241).endsWith("…");
  }

  @Test
  void aLongContextKeepsItsInnermostVariables() {
    Diagnostic error = soleError("def f(" + repeated(100, "x%d: Nat", ", ") + ") -> Bool:\n  x0\n");

    assertThat(error.context()).extracting(Diagnostic.Detail::label).hasSize(24).startsWith("x76").endsWith("x99");
  }

  @Test
  void aLongLineIsQuotedAroundTheFault() {
    String items = "0n, ".repeat(500);

    Diagnostic error = soleError("def f() -> List<Nat>: [" + items + "True{}, " + items + "]\n");

    assertThat(error.excerpt().text()).hasSizeLessThan(200).endsWith("…");
    assertThat(error.excerpt().text().substring(error.column() - error.excerpt().firstColumn())).startsWith("True{}");
  }

  @Test
  void aLongNameIsCutShort() {
    assertThat(soleError("def f() -> Nat: " + "x".repeat(50_000)).message()).hasSize(1001).endsWith("…");
  }

  @Test
  void onlyTheFirstUnknownNamesAreComparedWithAllOthers() {
    project.options().jobs(4);

    Entry entry = project.check("import Base\n" + repeated(101, "def f%d() -> Type: Natt\n", ""));

    assertThat(entry.diagnostics()).hasSize(101).last().extracting(Diagnostic::hint).isNull();
    assertThat(entry.diagnostics().subList(0, 100)).extracting(Diagnostic::hint).containsOnly("did you mean `Nat`?");
  }

  @Test
  void blockedDeclarationsUseUpNoneOfThoseComparisons() {
    String blocked = repeated(100, "def f%d(x: Wrong) -> Type: Natt\n", "");

    Entry entry = project.check("import Base\ndef Wrong() -> Type: 1n\n" + blocked + "def g() -> Type: Natt\n");

    assertThat(entry.diagnostics()).hasSize(2).last().extracting(Diagnostic::hint).isEqualTo("did you mean `Nat`?");
  }

  @Test
  void onlyTheFirstTodosOfADeclarationShowTheirGoals() {
    Entry entry = project.check("import Base\ndef f() -> List<Nat>: [" + "?TODO, ".repeat(101) + "]\n");

    assertThat(entry.diagnostics()).hasSize(101).last().matches(todo -> todo.details().isEmpty());
    assertThat(entry.diagnostics().subList(0, 100)).allMatch(todo -> todo.details().getFirst().text().equals("Nat"));
  }

  private Diagnostic soleError(String declarations) {
    Entry entry = project.check("import Base\n" + declarations);
    assertThat(entry.verdict()).isEqualTo(Verdict.REJECTED);
    assertThat(entry.diagnostics()).hasSize(1);
    return entry.diagnostics().getFirst();
  }

  private static String nested(int depth) {
    return "import Base\ndef f() -> Bool: " + "Bool.not(".repeat(depth) + "True{}" + ")".repeat(depth) + "\n";
  }

  private static String repeated(int count, String form, String separator) {
    return IntStream.range(0, count).mapToObj(form::formatted).collect(Collectors.joining(separator));
  }

  private static void assertUndecided(Entry entry, String message) {
    assertThat(entry.diagnostics()).extracting(Diagnostic::code).containsExactly("limit");
    assertThat(entry.diagnostics().getFirst().message()).contains(message);
    assertThat(entry).extracting(Entry::verdict, Entry::exitCode).containsExactly(Verdict.UNDECIDED, 3);
  }
}
