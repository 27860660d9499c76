package dev.rebend;

import static dev.rebend.Project.places;
import static dev.rebend.Project.statuses;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.rebend.report.Definition;
import dev.rebend.report.DefinitionKind;
import dev.rebend.report.Entry;
import dev.rebend.report.Evidence;
import dev.rebend.report.Verdict;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is said of each declaration that has no error, and of the whole program. */
class StatusTest {
  private static final String SAME = """
      import Base
      type Same<-a: Nat, -b: Nat> is Data:
        Same{-equal: {a == b : Nat}}
      """;

  @AutoClose
  private final Project project = new Project();

  @Test
  void listsEachDeclarationOnceAsTheEntryWouldSpellIt() {
    String far = project.write("lib/far.bend", "import Base\ntype Far is Data:\n").toString();
    String laws = project.write("LAWS.bend", "import ./lib/far.bend as F\n\nlaw claim: Unit\n").toString();
    String proof = project.write("PROOF.bend", """
        import ./LAWS.bend as Laws
        def helper() -> Unit: Unit{}
        def Laws.claim(): helper()
        """).toString();

    Entry entry = project.check(project.path("PROOF.bend"));

    assertThat(entry.verdict()).isEqualTo(Verdict.VERIFIED);
    assertThat(entry.sources()).extracting(Entry.Source::file).containsExactly(far, laws, proof);
    assertThat(entry.definitions()).extracting(Definition::name, Definition::kind, Definition::file, Definition::line)
        .containsExactly(tuple("lib/far.Far", DefinitionKind.TYPE, far, 2),
            tuple("Laws.claim", DefinitionKind.LAW, laws, 3), tuple("helper", DefinitionKind.DEF, proof, 2));
  }

  @Test
  void whatReachesAnOpenLawOrATodoIsOpen() {
    Entry entry = project.check("""
        import Base
        law unproven: Nat
        def mentions() -> {unproven() == unproven() : Nat}: {==}
        def unfinished() -> Nat: ?TODO
        def caller() -> Nat: unfinished()
        def indirect() -> Nat: caller()
        def apart() -> Nat: 0n
        """);

    assertThat(entry.verdict()).isEqualTo(Verdict.OPEN);
    assertThat(places(entry)).containsExactly("open-law 2:5", "todo 4:26");
    assertThat(statuses(entry)).containsExactly("unproven open", "mentions open by unproven", "unfinished open",
        "caller open by unfinished", "indirect open by unfinished", "apart verified");
  }

  @Test
  void whatReachesUnsafeCodeIsUnsafe() {
    Entry entry = project.check("""
        import Base
        @unsafe def spin() -> Empty: spin()
        def caller() -> Empty: spin()
        def dead() -> {caller() == caller() : Empty}: {==}
        type Holder is Data:
          Holder{-proof: {spin() == spin() : Empty}}
        def effect() -> IO(Unit):
          import "effect.c"
        def runs() -> IO(Unit): effect()
        def joins(a: Array<Nat>, b: Array<Nat>) -> Array<Nat>: Array.join(Nat, a, b)
        def drops() -> Nat: (_ => 0n)(spin())
        def prints() -> IO(Unit): IO.print("Base's effects are trusted")
        """);

    assertThat(entry.verdict()).isEqualTo(Verdict.UNSAFE);
    assertThat(places(entry)).containsExactly("unsafe 2:1", "unsafe 7:1", "unsafe 10:1");
    assertThat(statuses(entry)).containsExactly("spin unsafe", "caller unsafe by spin", "dead unsafe by spin",
        "Holder unsafe by spin", "effect unsafe", "runs unsafe by effect", "joins unsafe by Array.join",
        "drops verified", "prints verified");
  }

  /** Each letter adds a declaration that is rejected, open, unsafe, or too long to check. */
  @ParameterizedTest
  @CsvSource({"'', VERIFIED, 0, 0", "l, UNDECIDED, 3, 3", "u, UNSAFE, 1, 0", "ul, UNSAFE, 1, 3", "oul, OPEN, 1, 1",
      "roul, REJECTED, 1, 1", "rl, REJECTED, 1, 1"})
  void theFirstVerdictThatAppliesWins(String parts, Verdict verdict, int exitCode, int exitCodeIfUnsafeIsAllowed) {
    String text = "import Base\n"
        + (parts.contains("l") ? "def long() -> {List.length(&2, Nat, List.range(99999n)) == 0n : Nat}: {==}\n" : "")
        + (parts.contains("u") ? "def marked?() -> Nat: 0n\n" : "")
        + (parts.contains("o") ? "law unproven: Nat\n" : "")
        + (parts.contains("r") ? "def wrong() -> Nat: True{}\n" : "");
    project.options().maxSteps(10_000);

    assertThat(project.check(text)).extracting(Entry::verdict, Entry::exitCode).containsExactly(verdict, exitCode);
    project.options().allowUnsafe(true);
    assertThat(project.check(text)).extracting(Entry::verdict, Entry::exitCode)
        .containsExactly(verdict, exitCodeIfUnsafeIsAllowed);
  }

  @Test
  void saysWhetherATheoremsEquationsAreLiveOrErased() {
    Entry entry = project.check(SAME + """
        type Checked is Data:
          Checked{n: Nat, equal: {n == 0n : Nat}}
        def IsZero(n: Nat) -> Type: {n == 0n : Nat}
        def plain() -> Nat: 0n
        def only_assumes(n: Nat, e: {n == 0n : Nat}) -> Nat: n
        def equation() -> {0n == 0n : Nat}: {==}
        def under_a_function() -> @n: Nat -> {n == n : Nat}: n => {==}
        def negation(e: {0n != 0n : Nat}) -> {0n != 0n : Nat}: e
        def in_a_record() -> Checked: Checked{0n, {==}}
        def computed_type() -> IsZero(0n): {==}
        law inhabited: Nat
        def inhabited(): 0n
        def erased() -> Same<0n, 0n>: Same{{==}}
        def partly_erased() -> IsZero(0n) & Same<0n, 0n>: ({==}, erased())
        """);

    assertThat(entry.verdict()).isEqualTo(Verdict.VERIFIED);
    assertThat(entry.diagnostics()).isEmpty();
    assertThat(entry.definitions()).filteredOn(Definition::evidence, Evidence.LIVE).extracting(Definition::name)
        .containsExactly("equation", "under_a_function", "negation", "in_a_record", "computed_type", "inhabited");
    assertThat(entry.definitions()).filteredOn(Definition::evidence, Evidence.ERASED).extracting(Definition::name)
        .containsExactly("erased", "partly_erased");
  }

  @ParameterizedTest
  @CsvSource({"p, false", "1n+p, true"})
  void erasedEvidenceIsCircularOnlyIfItDoesNotDescend(String argument, boolean warns) {
    Entry entry = project.check(SAME + """
        def successor(-a: Nat, -b: Nat, -s: Same<a, b>) -> {0n == 0n : Nat}: {==}
        def reflexive(n: Nat) -> Same<0n, 0n>:
          match n:
            case 0n: Same{{==}}
            case 1n+p: Same{successor(0n, 0n, reflexive(%s))}
        """.formatted(argument));

    assertThat(entry.verdict()).isEqualTo(Verdict.VERIFIED);
    assertThat(places(entry)).containsExactly(warns ? new String[] {"circular-evidence 8:39"} : new String[0]);
  }

  @Test
  void aCatchAllCaseThatIsReachedOnceIsNotUnreachable() {
    Entry entry = project.check("""
        import Base
        def f(a: Bool, b: Bool) -> Nat:
          match a, b:
            case True{}, _: 0n
            case False{}, True{}: 1n
            case _, _: 2n
            case False{}, False{}: "never checked"
        """);

    assertThat(entry.verdict()).isEqualTo(Verdict.VERIFIED);
    assertThat(places(entry)).containsExactly("unreachable-case 7:5");
  }
}
