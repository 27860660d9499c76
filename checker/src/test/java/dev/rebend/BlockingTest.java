package dev.rebend;

import static dev.rebend.Project.places;
import static dev.rebend.Project.statuses;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rebend.report.Entry;
import dev.rebend.report.Verdict;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** One run reports every independent fault, and blocks what depends on one without blaming it. */
class BlockingTest {
  @AutoClose
  private final Project project = new Project();

  @Test
  void reportsIndependentFaultsInTheOrderOfChecking() {
    Entry entry = project.check("""
        import Base
        def wrong_type() -> Nat: True{}
        def fine() -> Nat: 1n
        def false_claim() -> {fine() == 2n : Nat}: {==}
        def unparsed() -> Nat: (1n
        def also_fine() -> {fine() == 1n : Nat}: {==}
        def twice(n: Nat) -> Nat: Nat.add(n, n)
        """);

    assertRejected(entry, "syntax 6:1", "type-mismatch 2:26", "not-equal 4:44", "used-twice 7:11");
    assertThat(statuses(entry)).containsExactly("wrong_type rejected", "fine verified", "false_claim rejected",
        "unparsed rejected", "also_fine verified", "twice rejected");
  }

  @Test
  void aTypeErrorBlocksWhatReachesItLiveOrDead() {
    Entry entry = project.check("""
        import Base
        def broken() -> Nat: True{}
        def caller() -> Nat: broken()
        def indirect() -> Nat: 1n+caller()
        def needs_its_value() -> {broken() == 0n : Nat}: {==}
        type Indexed is Data:
          Indexed{-proof: {broken() == 0n : Nat}}
        def apart() -> Nat: 0n
        """);

    assertRejected(entry, "type-mismatch 2:22");
    assertThat(statuses(entry)).containsExactly("broken rejected", "caller blocked by broken",
        "indirect blocked by broken", "needs_its_value blocked by broken", "Indexed blocked by broken",
        "apart verified");
  }

  @Test
  void aFailedProofIsNeverEvidence() {
    Entry entry = project.check("""
        import Base
        law absurd: Empty
        def absurd(): absurd()
        def anything() -> {0n == 1n : Nat}: Empty.absurd({0n == 1n : Nat}, absurd())
        """);

    assertRejected(entry, "no-descent 3:15");
    assertThat(statuses(entry)).containsExactly("absurd rejected", "anything blocked by absurd");
  }

  @Test
  void aLoopThatFailedIsNotRunByItsUsers() {
    Entry entry = project.check("""
        import Base
        def spin(n: Nat) -> Nat: spin(n)
        def claim() -> {spin(0n) == 0n : Nat}: {==}
        """);

    assertRejected(entry, "no-descent 2:26");
    assertThat(statuses(entry)).containsExactly("spin rejected", "claim blocked by spin");
  }

  @Test
  void aDeadMentionOfALaterFailureIsBlockedToo() {
    Entry entry = project.check("""
        import Base
        def early() -> {late() == late() : Nat}: {==}
        def late() -> Nat: True{}
        """);

    assertRejected(entry, "type-mismatch 3:20");
    assertThat(statuses(entry)).containsExactly("early blocked by late", "late rejected");
  }

  @Test
  void aSyntaxErrorBlocksUsersAboveAndBelow() {
    Entry entry = project.check("""
        import Base
        def above() -> {broken(0n) == 0n : Nat}: {==}
        def broken(n Nat -> Nat: n
        def below() -> Nat: broken(0n)
        def as_a_template(~n: Nat) -> {broken(~n) == n : Nat}: {==}
        def further() -> Nat: as_a_template(~0n)
        def apart() -> Nat: 0n
        """);

    assertRejected(entry, "syntax 3:18");
    assertThat(statuses(entry)).containsExactly("above blocked by broken", "broken rejected",
        "below blocked by broken", "as_a_template blocked by broken", "further blocked by broken",
        "apart verified");
  }

  @Test
  void aSyntaxErrorInAProofRejectsItsLawAndDoesNotLeaveItOpen() {
    Entry entry = project.check("""
        import Base
        law claim: Unit
        def claim(): Unit{
        def user() -> Unit: claim()
        """);

    assertRejected(entry, "syntax 4:1");
    assertThat(statuses(entry)).containsExactly("claim rejected", "user blocked by claim");
  }

  @Test
  void aLawThatDoesNotParseIsNotBlamedAgainAtItsProof() {
    Entry entry = project.check("""
        import Base
        law claim:
          for n Nat
          {n == n : Nat}
        def claim(n): {==}
        """);

    assertRejected(entry, "syntax 3:9");
    assertThat(statuses(entry)).containsExactly("claim rejected");
  }

  @Test
  void aLawThatIsIllTypedIsNotBlamedAgainAtItsProof() {
    Entry entry = project.check("""
        import Base
        law claim: {0n == True{} : Nat}
        def claim(): {==}
        """);

    assertRejected(entry, "type-mismatch 2:19");
    assertThat(statuses(entry)).containsExactly("claim rejected");
  }

  @Test
  void aDatatypeThatDoesNotParseBlocksTheUsersOfItsConstructors() {
    assertBlocksTheUsersOfTree("Node{left: Tree<a>, right: }", "syntax 3:30");
  }

  @Test
  void aDatatypeThatIsIllTypedBlocksTheUsersOfItsConstructors() {
    assertBlocksTheUsersOfTree("Node{left: Tree<a>, right: Tre}", "unknown-name 3:30");
  }

  @Test
  void aDatatypeWithARepeatedFieldBlocksTheUsersOfItsConstructors() {
    assertBlocksTheUsersOfTree("Node{left: Tree<a>, left: Tree<a>}", "duplicate-name 3:23");
  }

  private void assertBlocksTheUsersOfTree(String firstConstructor, String error) {
    Entry entry = project.check("""
        import Base
        type Tree<a> is Data:
          %s
          Leaf{}
        def leaf() -> +Tree: Leaf{}
        def depth(t: Tree<&1>) -> Nat:
          match t:
            case Leaf{}: 0n
            case Node{left, right}: 1n+depth(left)
        def apart() -> Nat: 0n
        """.formatted(firstConstructor));

    assertRejected(entry, error);
    assertThat(statuses(entry))
        .containsExactly("Tree rejected", "leaf blocked by Tree", "depth blocked by Tree", "apart verified");
  }

  @Test
  void aMissingImportBlocksWhatNamesItsFile() {
    Entry entry = project.check("""
        import Base
        import ./absent.bend as Lib
        def calls() -> Nat: Lib.zero()
        def builds() -> Lib.Box: Lib.Box{}
        def matches(b: Unit) -> Nat:
          match b:
            case Lib.Box{}: 0n
        def Lib.claim(): {==}
        def indirect() -> Nat: calls()
        def apart() -> Nat: 0n
        def wrong_anyway() -> Nat: True{}
        """);

    assertRejected(entry, "unreadable-import 2:1", "type-mismatch 11:28");
    assertThat(statuses(entry)).containsExactly("calls blocked", "builds blocked", "matches blocked",
        "Lib.claim blocked", "indirect blocked by calls", "apart verified", "wrong_anyway rejected");
  }

  @Test
  void aFaultInAnImportBlocksOnlyItsUsers() {
    project.write("lib.bend", "import Base\ndef broken() -> Nat: True{}\ndef fine() -> Nat: 0n\n");

    Entry entry = project.check("""
        import ./lib.bend as Lib
        def user() -> Nat: Lib.broken()
        def apart() -> Nat: Lib.fine()
        """);

    assertRejected(entry, "type-mismatch 2:22");
    assertThat(entry.diagnostics().getFirst().file()).isEqualTo(project.path("lib.bend").toString());
    assertThat(statuses(entry))
        .containsExactly("Lib.broken rejected", "Lib.fine verified", "user blocked by Lib.broken", "apart verified");
  }

  private static void assertRejected(Entry entry, String... errors) {
    assertThat(places(entry)).containsExactly(errors);
    assertThat(entry.verdict()).isEqualTo(Verdict.REJECTED);
    assertThat(entry.exitCode()).isEqualTo(1);
  }
}
