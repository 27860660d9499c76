package dev.rebend.lock;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rebend.Locking;
import dev.rebend.Project;
import dev.rebend.Rebend;
import dev.rebend.report.Diagnostic;
import dev.rebend.report.Entry;
import dev.rebend.report.Verdict;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each edit leaves a program that checks, unless it says otherwise, so that only the lock can fail it. */
class LockTest {
  private static final String LAW = """
      law agrees:
        for +n: Nat
        Code.Same(Code.twice(n), Spec.double(n))
      """;
  private static final String FILL = "def Laws.agrees(n):\n  {==}\n";
  private static final String TESTED =
      "import Base\nlaw commutes:\n  for +x: F32\n  {F32.add(x, 1.0) == F32.add(1.0, x) : F32}\n";

  private final Project project = new Project();
  private final Rebend rebend = new Rebend(project.options().instances(3));

  @BeforeEach
  void writeProject() {
    project.write("spec.bend", """
        import Base
        def plus(a: Nat, b: Nat) -> Nat:
          Nat.add(a, b)
        def double(+n: Nat) -> Nat:
          plus(n, n)
        """);
    project.write("code.bend", """
        import Base
        def Same(a: Nat, b: Nat) -> Type:
          {a == b : Nat}
        def twice(+n: Nat) -> Nat:
          Nat.add(n, n)
        """);
    project.write("LAWS.bend", "import Base\nimport ./spec.bend as Spec\nimport ./code.bend as Code\n" + LAW);
    project.write("PROOF.bend", "import Base\nimport ./LAWS.bend as Laws\n" + FILL);
  }

  @AfterEach
  void deleteProject() throws IOException {
    project.close();
  }

  private void lock(String entry, String... implementation) {
    Locking locking =
        rebend.lock(project.path(entry), Stream.of(implementation).map(project::path).toArray(Path[]::new));
    assertThat(locking.errors()).isEmpty();
    assertThat(locking.written()).hasSize(1);
  }

  private void edit(String file, String before, String after) throws IOException {
    String text = Files.readString(project.path(file));
    assertThat(text).contains(before);
    project.write(file, text.replace(before, after));
  }

  private void assertPasses(String file) {
    Entry entry = project.check(project.path(file));
    assertThat(entry.diagnostics()).isEmpty();
    assertThat(entry.exitCode()).isZero();
  }

  private Diagnostic assertFails(String file, String code) {
    Entry entry = project.check(project.path(file));
    assertThat(entry.diagnostics()).extracting(Diagnostic::code).containsExactly(code);
    assertThat(entry.verdict()).isEqualTo(Verdict.REJECTED);
    assertThat(entry.exitCode()).isEqualTo(1);
    return entry.diagnostics().getFirst();
  }

  private static String resource(String name) throws IOException {
    try (InputStream stream = LockTest.class.getResourceAsStream(name)) {
      return new String(stream.readAllBytes(), StandardCharsets.UTF_8);
    }
  }

  @Test
  void anAddedHypothesisFailsUntilItIsLockedAgain() throws IOException {
    lock("PROOF.bend");
    edit("LAWS.bend", "n: Nat\n", "n: Nat\n  for never: Empty\n");
    edit("PROOF.bend", "(n)", "(n, never)");

    assertThat(assertFails("PROOF.bend", "law-changed").definition()).isEqualTo("Laws.agrees");
    assertThat(rebend.replay(project.path("PROOF.bend")).verdict()).isEqualTo(Verdict.REJECTED);
    lock("PROOF.bend");
    assertPasses("PROOF.bend");
  }

  @Test
  void aDeletedLawFails() throws IOException {
    lock("PROOF.bend");
    edit("LAWS.bend", LAW, "");
    edit("PROOF.bend", FILL, "");

    assertThat(assertFails("PROOF.bend", "law-removed").message()).contains("LAWS.bend:agrees");
    lock("PROOF.bend");
    assertPasses("PROOF.bend");
  }

  @Test
  void anEditedDefFailsAtItsPlaceAndNamesTheLaw() throws IOException {
    lock("PROOF.bend");
    edit("spec.bend", "Nat.add(a, b)", "{Nat.add(a, b) : Nat}");

    Diagnostic error = assertFails("PROOF.bend", "specification-changed");
    assertThat(error.message()).contains("`spec.plus` changed its body", "Laws.agrees");
    assertThat(error.file()).endsWith("spec.bend");
    assertThat(error.line()).isEqualTo(2);
  }

  @Test
  void layoutAliasesVariablesAndProofsChangeNothing() throws IOException {
    lock("PROOF.bend");
    edit("spec.bend", "(+n: Nat) -> Nat:\n  plus(n, n)", "(+m: Nat) -> Nat:\n    # Twice.\n    plus(m,\n      m)");
    edit("LAWS.bend", "Spec", "Wanted");
    edit("LAWS.bend", "\n", "\r\n");
    edit("PROOF.bend", "{==}", "Equal.sym(Nat, Nat.add(n, n), Nat.add(n, n), {==})");
    project.write("laws.lock", "\uFEFF" + Files.readString(project.path("laws.lock")).replace("\n", "\r\n"));

    assertPasses("PROOF.bend");
  }

  @Test
  void aLawMayBecomeADefAndANewLawIsOnlyWarnedOf() throws IOException {
    lock("PROOF.bend");
    edit("LAWS.bend", LAW, "def agrees(+n: Nat) -> Code.Same(Code.twice(n), Spec.double(n)):\n  {==}\n");
    edit("PROOF.bend", FILL, "law fresh:\n  {0n == 0n : Nat}\ndef fresh():\n  {==}\n");

    Entry entry = project.check(project.path("PROOF.bend"));
    assertThat(Project.places(entry)).containsExactly("unlocked-law 3:5");
    assertThat(entry.exitCode()).isZero();
  }

  @Test
  void anImplementationMayChangeItsBodiesButNotItsClaims() throws IOException {
    lock("PROOF.bend", "code.bend");
    edit("code.bend", "Nat.add(n, n)", "{Nat.add(n, n) : Nat}");
    assertPasses("PROOF.bend");

    edit("code.bend", "{a == b : Nat}", "{a == a : Nat}");
    assertThat(assertFails("PROOF.bend", "specification-changed").message()).contains("code.Same");

    edit("code.bend", "{a == a : Nat}", "{a == b : Nat}");
    edit("code.bend", "+n: Nat) -> Nat", "+n: Nat) -> {Nat : Data}");
    assertThat(assertFails("PROOF.bend", "specification-changed").message()).contains("`code.twice` changed its type");
  }

  @Test
  void aSpecificationCannotMoveIntoTheImplementation() throws IOException {
    lock("PROOF.bend", "code.bend");
    edit("spec.bend", "import Base\n", "import Base\nimport ./code.bend as Code\n");
    edit("spec.bend", "plus(n, n)", "Code.twice(n)");

    assertThat(assertFails("PROOF.bend", "specification-changed").message()).contains("spec.double");
  }

  @Test
  void aFillCountsIfItIsAValueAndNotIfItIsEvidence() throws IOException {
    project.write("main.bend", """
        import Base
        law same:
          {0n == 0n : Nat}
        def same():
          {==}
        law size:
          Nat
        def size():
          1n
        def given(n: Nat, -e: {0n == 0n : Nat}) -> Nat:
          n
        law claim:
          {given(size, same) == size : Nat}
        def claim(): {==}
        """);
    lock("main.bend");
    edit("main.bend", "same():\n  {==}", "same():\n  Equal.sym(Nat, 0n, 0n, {==})");
    assertPasses("main.bend");

    edit("main.bend", "1n", "2n");
    assertThat(assertFails("main.bend", "specification-changed").message()).contains("`size`", "claim");
  }

  @Test
  void anOpenValueMayBeFilledOnlyByTheImplementation() {
    project.write("LAWS.bend", "import Base\nlaw size:\n  Nat\nlaw claim:\n  {size == size : Nat}\n");
    String imports = "import Base\nimport ./LAWS.bend as Laws\n";
    String fills = "def Laws.size():\n  1n\ndef Laws.claim():\n  {==}\n";
    project.write("PROOF.bend", imports);
    lock("PROOF.bend");
    project.write("PROOF.bend", imports + fills);
    assertThat(assertFails("PROOF.bend", "specification-changed").message()).contains("was given a body");

    project.write("PROOF.bend", imports);
    lock("PROOF.bend", "PROOF.bend");
    project.write("PROOF.bend", imports + fills);
    assertPasses("PROOF.bend");
  }

  @Test
  void openLawsThatAreLockedAsTheEntryBindTheFileThatImportsThem() throws IOException {
    edit("LAWS.bend", LAW, "def own(n: Nat) -> Nat:\n  n\n" + LAW.replace("twice(n)", "twice(own(n))"));
    lock("LAWS.bend");
    assertPasses("PROOF.bend");

    edit("LAWS.bend", "  n\n", "  {n : Nat}\n");
    assertFails("PROOF.bend", "specification-changed");
  }

  @Test
  void entriesShareALockAndCannotBeRenamedAway() throws IOException {
    project.write("other.bend", "import Base\nlaw one:\n  {1n == 1n : Nat}\ndef one():\n  {==}\n");
    lock("PROOF.bend");
    lock("other.bend");
    assertPasses("PROOF.bend");
    assertPasses("other.bend");
    assertPasses("spec.bend");

    Files.delete(project.path("PROOF.bend"));
    assertThat(assertFails("other.bend", "law-removed").message()).contains("PROOF.bend");
  }

  @Test
  void checkHoldsReferenceLawsToTheLockToo() throws IOException {
    project.write("REFERENCE.bend", TESTED);
    lock("PROOF.bend");
    assertPasses("PROOF.bend");
    assertThat(rebend.replay(project.path("PROOF.bend")).exitCode()).isZero();

    edit("REFERENCE.bend", "1.0", "2.0");
    assertFails("PROOF.bend", "law-changed");
    Files.delete(project.path("REFERENCE.bend"));
    assertFails("PROOF.bend", "law-removed");
  }

  @Test
  void aLawToProveCannotBecomeOneThatIsOnlyTested() throws IOException {
    lock("PROOF.bend");
    edit("PROOF.bend", FILL, "");
    project.options().reference(project.path("LAWS.bend"));

    assertThat(rebend.replay(project.path("PROOF.bend")).entries().getFirst().diagnostics())
        .extracting(Diagnostic::code).contains("law-changed");
  }

  @Test
  void aChangedPreludeFails() throws IOException {
    project.options().base(project.write("base.bend", "type B is Data:\n  T{}\n  F{}\ndef pick() -> B:\n  T{}\n"));
    project.write("main.bend", "import Base\nlaw claim:\n  {pick == pick : B}\ndef claim():\n  {==}\n");
    lock("main.bend");
    assertPasses("main.bend");

    edit("base.bend", "B:\n  T{}", "B:\n  F{}");
    assertThat(assertFails("main.bend", "specification-changed").message()).startsWith("Base's `pick`");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "null", "[]", "{}", "<<<<<<< HEAD", "{\"version\": 1}", "{\"version\": 2}",
      "{\"version\": 1, \"implementation\": [], \"entries\": {\"a\": null}, \"laws\": {}, \"definitions\": {}}"})
  void anUnusableLockFails(String text) {
    project.write("laws.lock", text);

    assertThat(assertFails("PROOF.bend", "bad-lock").message()).contains(text.contains("2") ? "upgrade" : "damaged");
  }

  @Test
  void aLockThatLostADefinitionOrHasATailFails() throws IOException {
    lock("PROOF.bend");
    edit("laws.lock", "spec.bend:plus", "spec.bend:minus");
    assertThat(assertFails("PROOF.bend", "bad-lock").message()).contains("lacks spec.bend:plus");

    lock("PROOF.bend");
    edit("laws.lock", "\n}\n", "\n}\n{}");
    assertFails("PROOF.bend", "bad-lock");
  }

  @Test
  void aWrongProofCanBeLockedButNotAWrongStatement() throws IOException {
    edit("PROOF.bend", "{==}", "0n");
    lock("PROOF.bend");
    String before = Files.readString(project.path("laws.lock"));
    assertThat(rebend.lock(project.path("PROOF.bend"), project.path("missing.bend")).exitCode()).isEqualTo(2);

    edit("spec.bend", "plus(n, n)", "plus(n, True{})");
    Locking refused = rebend.lock(project.path("PROOF.bend"));
    assertThat(refused.errors()).extracting(Diagnostic::code).containsExactly("type-mismatch", "cannot-lock");
    assertThat(refused.exitCode()).isEqualTo(1);
    assertThat(project.path("laws.lock")).hasContent(before);
  }

  @Test
  void aNewerLockIsNotReplaced() {
    project.write("laws.lock", "{\"version\": 2}");

    assertThat(rebend.lock(project.path("PROOF.bend")).exitCode()).isEqualTo(1);
    assertThat(project.path("laws.lock")).hasContent("{\"version\": 2}");
  }

  /** Never write this resource again: users' locks are like it. */
  @Test
  void aStoredLockOfVersionOneKeepsMatching() throws IOException {
    project.write("REFERENCE.bend", TESTED);
    project.write("laws.lock", resource("v1.lock"));
    assertPasses("PROOF.bend");

    edit("spec.bend", "plus(n, n)", "Nat.add(n, n)");
    assertFails("PROOF.bend", "specification-changed");
  }

  @Test
  void theExampleHasAllItsLawsLocked() {
    assertThat(Path.of("../examples/tensor/laws.lock")).exists();
    assertThat(project.check(Path.of("../examples/tensor")).diagnostics()).isEmpty();
  }
}
