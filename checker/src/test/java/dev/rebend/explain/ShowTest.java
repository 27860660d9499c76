package dev.rebend.explain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rebend.Lookup;
import dev.rebend.Project;
import dev.rebend.Rebend;
import dev.rebend.report.Definition;
import dev.rebend.report.Proof;
import dev.rebend.report.Shown;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ShowTest {
  private static final String MAIN = """
      import Base
      import ./middle.bend as Middle
      law add_zero:
        for n: Nat
        {Nat.add(n, 0n) == n : Nat}
      def add_zero(n):
        match n:
          case 0n:
            {==}
          case 1n+p:
            Equal.cong(Nat, Nat, x => 1n+x, Nat.add(p, 0n), p, add_zero(p))

      def chain(+n: Nat) -> {n == Nat.add(n, 0n) : Nat}:
        %Equal.sym(Nat, Nat.add(n, 0n), n, add_zero(n)) : {n == _ : Nat}
        Equal.trans(Nat, n, n, n, {==}, ?TODO)
      def wrong(b: Bool) -> {b == True{} : Bool}:
        match b:
          case False{}:
            {==}
          case True{}:
            {==}
      law unproven:
        {0n == 0n : Nat}
      type Sealed is Data:
        Sealed{-proof: {0n == 0n : Nat}}
      def sealed() -> Sealed:
        Sealed{unproven}
      def top(-s: {sealed == sealed : Sealed}) -> F32:
        Middle.twin()
      """;

  private final Project project = new Project();

  @BeforeEach
  void writeProject() {
    project.write("deep.bend", "import Base\ndef twin() -> F32:\n  F32.neg(1.0)\ndef only() -> Unit:\n  Unit{}\n");
    project.write("middle.bend", "import Base\nimport ./deep.bend as Deep\ndef twin() -> F32:\n  Deep.twin()\n");
    project.write("main.bend", MAIN);
  }

  @AfterEach
  void deleteProject() throws IOException {
    project.close();
  }

  private Lookup lookUp(String name) {
    return new Rebend(project.options()).show(project.path("main.bend"), name);
  }

  private Proof proofOf(String name) {
    return lookUp(name).shown().definition().proof();
  }

  private List<String> stepsOf(String name) {
    return proofOf(name).steps().stream().map(step -> "  ".repeat(step.depth()) + step.kind() + " " + step.goal())
        .toList();
  }

  @Test
  void showsALawWithItsFillUsesAndUsers() {
    Shown shown = lookUp("add_zero").shown();

    assertThat(shown.source()).extracting(listing -> listing.firstLine() + "+" + listing.lines().size())
        .containsExactly("3+3", "6+6");
    assertThat(shown.imports()).containsExactly("import Base", "import ./middle.bend as Middle");
    assertThat(shown.users()).containsExactly("chain");
    assertThat(shown.definition().proof().uses()).containsExactly("Equal.cong", "Nat", "Nat.add");
    assertThat(shown.definition().proof().statement()).isEqualTo("@n: Nat -> {Nat.add(n, 0n) == n : Nat}");
  }

  @Test
  void listsStepsWithTheirGoals() {
    assertThat(stepsOf("add_zero")).containsExactly(
        "case {Nat.add(0n, 0n) == 0n : Nat}",
        "  reflexivity {Nat.add(0n, 0n) == 0n : Nat}",
        "case {Nat.add(1n+p, 0n) == 1n+p : Nat}",
        "  cong {Nat.add(1n+p, 0n) == 1n+p : Nat}",
        "    lemma {Nat.add(p, 0n) == p : Nat}");
    assertThat(stepsOf("chain")).containsExactly(
        "rewrite {n == Nat.add(n, 0n) : Nat}",
        "  sym {n == Nat.add(n, 0n) : Nat}",
        "    lemma {Nat.add(n, 0n) == n : Nat}",
        "trans {n == n : Nat}",
        "  reflexivity {n == n : Nat}",
        "  hole {n == n : Nat}");
  }

  @Test
  void aRejectedProofEndsAtItsError() {
    assertThat(stepsOf("wrong"))
        .containsExactly("case {False{} == True{} : Bool}", "  reflexivity {False{} == True{} : Bool}");
  }

  @Test
  void assumptionsAreTransitive() {
    assertThat(proofOf("top").assumptions()).containsExactly(new Proof.Assumption("open-law", "unproven"),
        new Proof.Assumption("primitive", "F32.neg"), new Proof.Assumption("erased-evidence", "sealed"));
    assertThat(proofOf("chain").assumptions()).containsExactly(new Proof.Assumption("todo", "chain"));
    assertThat(proofOf("add_zero").assumptions()).isEmpty();
  }

  @Test
  void findsANameByPathByAliasOrBare() {
    for (String name : List.of("deep.only", "Deep.only", "only")) {
      assertThat(lookUp(name).shown().definition().name()).isEqualTo("deep.only");
    }
    assertThat(lookUp("Equal.sym").shown().source().getFirst().lines().getFirst()).startsWith("def Equal.sym(");
  }

  @Test
  void refusesAnUnknownOrAmbiguousName() {
    assertThat(lookUp("add_zer").errors().getFirst().message()).endsWith("did you mean `add_zero`?");
    assertThat(lookUp("twin").errors().getFirst().message()).endsWith("deep.twin, Middle.twin");
    assertThat(lookUp("twin").exitCode()).isEqualTo(2);
  }

  @Test
  void aReportHasProofsOnlyWhenAskedAndStepsOnlyForTheorems() {
    assertThat(project.check(MAIN).definitions()).extracting(Definition::proof).containsOnlyNulls();
    project.options().explain(true).jobs(2);

    List<Definition> definitions = project.check(MAIN).definitions();
    assertThat(definitions).allSatisfy(found -> assertThat(found.proof()).isEqualTo(proofOf(found.name())));
    assertThat(definitions).filteredOn(found -> !found.proof().steps().isEmpty()).extracting(Definition::name)
        .containsExactly("add_zero", "chain", "wrong", "sealed");
  }

  @Test
  void aReportCutsALongProof() {
    project.options().explain(true);
    String rewrites = "  %e : {0n == _ : Nat}\n".repeat(250);

    List<Proof.Step> steps = project.check("import Base\ndef long(+e: {0n == 0n : Nat}) -> {0n == 0n : Nat}:\n"
        + rewrites + "  {==}\n").definitions().getFirst().proof().steps();
    assertThat(steps).hasSize(201);
    assertThat(steps.getLast().label()).isEqualTo("51 more");
  }
}
