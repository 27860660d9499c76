package dev.rebend;

import static dev.rebend.Project.places;
import static dev.rebend.Project.statuses;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rebend.report.Entry;
import dev.rebend.report.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Imports that need a real file system: packages, symbolic links, and files that are not there. */
class ImportsTest {
  private static final String HASH = "0x0123456789abcdef0123456789abcdef";
  private static final String COIN = "type Coin is Data:\n  Heads{}\n";

  @AutoClose
  private final Project project = new Project();

  @Test
  void aPackageIsOneFileByItsNameAndByItsHash() {
    project.write("store/" + HASH + "/coin.bend", COIN);
    project.write("store/names/coin@1.0.0.0", HASH + "\n");

    Entry entry = project.check("import coin@1.0.0.0/coin.bend as A\nimport " + HASH + "/coin.bend as B\n"
        + "def same(c: A.Coin) -> B.Coin: c\n");

    assertThat(statuses(entry)).containsExactly("A.Coin verified", "same verified");
    assertThat(entry.verdict()).isEqualTo(Verdict.VERIFIED);
  }

  @Test
  void aNameWhosePackageIsGoneIsAMissingPackage() {
    project.write("store/names/coin@1.0.0.0", HASH);

    assertRejected("import coin@1.0.0.0/coin.bend as A\n", "missing-package 1:1", "coin@1.0.0.0 is not in the store");
  }

  @Test
  void aNameRecordMustHoldAHash() {
    project.write("store/names/coin@1.0.0.0", "..");
    project.write("coin.bend", COIN);

    assertRejected("import coin@1.0.0.0/coin.bend as A\n", "bad-import 1:1", "does not hold a package's hash");
  }

  @Test
  void aFileThatAPackageLacksIsNamed() {
    project.write("store/" + HASH + "/coin.bend", COIN);

    assertRejected("import " + HASH + "/dice.bend as A\n", "unreadable-import 1:1", "dice.bend: there is no such file");
  }

  @Test
  void aLinkMayNotLeadIntoTheStore() throws IOException {
    Files.createSymbolicLink(project.path("coin.bend"), project.write("store/" + HASH + "/coin.bend", COIN));

    assertRejected("import ./coin.bend as A\n", "bad-import 1:1", "may not lead into the package store");
  }

  @Test
  void aPackageMayNotImportALocalFile() {
    project.write("coin.bend", COIN);
    project.write("store/" + HASH + "/lib.bend", "import ../../coin.bend as Coin\n");

    assertRejected("import " + HASH + "/lib.bend as A\n", "bad-import 1:1", "only Base and files of packages");
  }

  @Test
  void aFileIsLoadedOnceUnderAllItsLinks() throws IOException {
    Files.createSymbolicLink(project.path("link.bend"), project.write("lib/coin.bend", COIN));
    Files.createSymbolicLink(project.path("folder"), project.path("lib"));

    Entry entry = project.check("""
        import ./lib/coin.bend as A
        import ./link.bend as B
        import folder/coin.bend as C
        def same(c: B.Coin) -> C.Coin: c
        """);

    assertThat(statuses(entry)).containsExactly("A.Coin verified", "same verified");
  }

  @Test
  void aLinkedEntryImportsFromBesideItsTarget() throws IOException {
    project.write("real/coin.bend", COIN);
    Files.createSymbolicLink(project.path("link.bend"), project.write("real/main.bend", "import ./coin.bend as A\n"));

    Entry entry = project.check(project.path("link.bend"));

    assertThat(entry.file()).isEqualTo(project.path("link.bend").toString());
    assertThat(statuses(entry)).containsExactly("A.Coin verified");
  }

  @Test
  void aCycleIsFoundThroughALink() throws IOException {
    Files.createSymbolicLink(project.path("link.bend"), project.path("main.bend"));

    assertRejected("import ./link.bend as Self\n", "import-cycle 1:1", "main.bend is this file");
  }

  @Test
  void aLinkToNothingOrToItselfIsUnreadable() throws IOException {
    Files.createSymbolicLink(project.path("dangling.bend"), project.path("absent.bend"));
    Files.createSymbolicLink(project.path("loop.bend"), project.path("loop.bend"));

    assertRejected("import ./dangling.bend as A\n", "unreadable-import 1:1", "there is no such file");
    assertRejected("import ./loop.bend as A\n", "unreadable-import 1:1", "cannot read ./loop.bend");
  }

  @Test
  void theRealPathMustBeSpellableToo() throws IOException {
    Files.createSymbolicLink(project.path("coin.bend"), project.write("two words/coin.bend", COIN));

    assertRejected("import ./coin.bend as A\n", "bad-import 1:1", "two words");
  }

  @Test
  void theEntrysOwnFolderMayHaveAnyName() {
    project.write("two words.d/coin.bend", COIN);

    assertThat(statuses(project.check(project.write("two words.d/main.bend", "import ./coin.bend as A\n"))))
        .containsExactly("A.Coin verified");
  }

  @Test
  void aFolderCannotBeImported() {
    project.write("lib.bend/coin.bend", COIN);

    assertRejected("import ./lib.bend as A\n", "unreadable-import 1:1", "it is a folder");
  }

  @Test
  void aMissingPreludeIsAnErrorAtItsImport() {
    project.options().base(project.path("absent.bend"));

    assertRejected("import Base\ndef f() -> Nat: 0n\n", "unreadable-import 1:1", "absent.bend: there is no such file");
  }

  @Test
  void aPreludeImportsNothing() {
    project.options().base(project.write("base.bend", "\nimport Base\n"));

    assertRejected("import Base\n", "bad-import 2:1", "a prelude imports nothing");
  }

  @Test
  void aProofMustImportTheLawsBesideItUnderEitherOfItsNames() throws IOException {
    project.write("a/LAWS.bend", "import Base\nlaw absurd: Empty\n");
    project.write("b/LAWS.bend", "import Base\nlaw absurd: Empty\n");
    Files.createSymbolicLink(project.path("link.bend"), project.write("a/PROOF.bend", "import Base\n"));
    Files.createSymbolicLink(project.path("b/PROOF.bend"), project.write("other.bend", "import Base\n"));

    for (String name : new String[] {"a/PROOF.bend", "link.bend", "b/PROOF.bend"}) {
      Entry entry = project.check(project.path(name));
      assertThat(entry.verdict()).isEqualTo(Verdict.REJECTED);
      assertThat(places(entry)).containsExactly("laws-not-imported 1:1");
      assertThat(entry.diagnostics().getFirst().hint()).contains("import ./LAWS.bend as Laws");
    }
  }

  private void assertRejected(String text, String place, String message) {
    Entry entry = project.check(text);

    assertThat(places(entry)).containsExactly(place);
    assertThat(entry.diagnostics().getFirst().message()).contains(message);
    assertThat(entry).extracting(Entry::verdict, Entry::exitCode).containsExactly(Verdict.REJECTED, 1);
  }
}
