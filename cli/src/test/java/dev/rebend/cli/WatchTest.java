package dev.rebend.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rebend.Options;
import dev.rebend.Rebend;
import dev.rebend.report.Report;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class WatchTest {
  @TempDir Path folder;
  @TempDir Path store;

  @Test
  void seesAnImportChangeAndVanish() throws IOException {
    Path library = Programs.VERIFIED.at(folder.resolve("lib.bend"));
    Path entry = importing("./lib.bend");
    WatchedFiles edited = watching(entry);
    Programs.REJECTED.at(library);
    assertThat(edited.hasChanged()).isTrue();
    WatchedFiles deleted = watching(entry);
    Files.delete(library);
    assertThat(deleted.hasChanged()).isTrue();
  }

  @Test
  void seesAMissingImportAppear() throws IOException {
    WatchedFiles watched = watching(importing("./later/lib.bend"));
    Programs.VERIFIED.at(Files.createDirectory(folder.resolve("later")).resolve("lib.bend"));
    assertThat(watched.hasChanged()).isTrue();
  }

  @Test
  void seesAMissingPackageAppear() throws IOException {
    String hash = "0x" + "b".repeat(32);
    WatchedFiles watched = watching(importing(hash + "/lib.bend"));
    Programs.VERIFIED.at(Files.createDirectory(store.resolve(hash)).resolve("lib.bend"));
    assertThat(watched.hasChanged()).isTrue();
  }

  @Test
  void seesAMissingEntryAppear() {
    WatchedFiles watched = watching(folder.resolve("a.bend"));
    Programs.VERIFIED.at(folder.resolve("a.bend"));
    assertThat(watched.hasChanged()).isTrue();
  }

  @Test
  void seesNewSourcesInAFolderButNoOtherFiles() throws IOException {
    Programs.VERIFIED.in(folder);
    WatchedFiles watched = watching(folder);
    Files.writeString(folder.resolve("report.json"), "{}");
    Files.writeString(folder.resolve(".#draft.bend"), "");
    assertThat(watched.hasChanged()).isFalse();
    Programs.OPEN.in(Files.createDirectory(folder.resolve("more")));
    assertThat(watched.hasChanged()).isTrue();
  }

  @Test
  void seesAnEditMadeDuringTheRun() {
    Path entry = Programs.VERIFIED.in(folder);
    WatchedFiles watched = new WatchedFiles(List.of(entry), store);
    watched.around(() -> {
      Report report = new Rebend().check(entry);
      Programs.REJECTED.at(entry);
      return report;
    });
    assertThat(watched.hasChanged()).isTrue();
  }

  /** The user is played by standard error: the first prompt gets an edit, and the second an interrupt. */
  @Test
  @Timeout(120)
  void checksAgainAfterAnEdit() {
    Path entry = Programs.REJECTED.in(folder);
    OutputStream user = new ByteArrayOutputStream() {
      private boolean edited;

      @Override
      public void write(byte[] prompt) {
        if (edited) {
          Thread.currentThread().interrupt();
        }
        Programs.VERIFIED.at(entry);
        edited = true;
      }
    };
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Console console = new Console(new Console.Stream(out, false), new Console.Stream(user, false), false);
    int exitCode = Main.run(console, Run.words("check", "--watch", entry));
    assertThat(Thread.interrupted()).isTrue();
    assertThat(exitCode).isZero();
    assertThat(out.toString(StandardCharsets.UTF_8)).containsSubsequence("rejected", "verified");
  }

  private Path importing(String path) throws IOException {
    return Files.writeString(folder.resolve("entry.bend"), "import " + path + " as Lib\n");
  }

  private WatchedFiles watching(Path path) {
    WatchedFiles watched = new WatchedFiles(List.of(path), store);
    watched.around(() -> new Rebend(new Options().lib(store)).check(path));
    assertThat(watched.hasChanged()).isFalse();
    return watched;
  }
}
