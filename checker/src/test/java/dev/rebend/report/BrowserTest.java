package dev.rebend.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.security.auth.module.UnixSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Uses the page in headless Chromium, through the frame of {@code driver.html}. docs/reports.md has the command. */
@EnabledIfSystemProperty(named = "browser", matches = ".+", disabledReason = "needs -Dbrowser=chromium")
class BrowserTest {
  @TempDir
  Path folder;

  @Test
  void filtersAndDrawsGraphsOfALargeLibraryUnderItsOwnPolicy() throws Exception {
    List<Definition> laws = new ArrayList<>();
    for (int i = 0; i < 1200; i++) {
      // The first two use each other, as unsafe defs may.
      List<String> uses = List.of(name(i == 0 ? 1 : i - 1), name(i / 2));
      laws.add(Reports.law(name(i), Status.VERIFIED, null, null, new Proof(uses, List.of(), "P", List.of())));
    }
    Files.writeString(folder.resolve("report.html"), Format.HTML.write(Reports.of(Verdict.VERIFIED, List.of(), laws)));
    Path driver = Files.writeString(folder.resolve("driver.html"), Reports.resource("driver.html"));

    assertThat(Jsoup.parse(render(driver)).select("li").eachText()).containsExactly(
        "styled: true",
        "rows: 1200",
        "filtered: <b>law_1199",
        "nodes: 25, of which overlap: 0",
        "after more: 73",
        "followed: <b>law_599, open and visible: true");
  }

  private static String name(int number) {
    return "<b>law_" + number;
  }

  private String render(Path page) throws Exception {
    List<String> command = new ArrayList<>(List.of(System.getProperty("browser"), "--headless", "--disable-gpu",
        "--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update",
        "--disable-sync", "--user-data-dir=" + folder.resolve("profile"), "--allow-file-access-from-files",
        "--virtual-time-budget=20000", "--dump-dom", page.toUri().toString()));
    if (new UnixSystem().getUid() == 0) {
      command.add("--no-sandbox");
    }
    Path dom = folder.resolve("dom.html");
    Path log = folder.resolve("browser.log");
    Process browser = new ProcessBuilder(command).redirectOutput(dom.toFile()).redirectError(log.toFile()).start();
    try {
      assertThat(browser.waitFor(3, TimeUnit.MINUTES)).as("the browser ended").isTrue();
      assertThat(browser.exitValue()).as(Files.readString(log)).isZero();
    } finally {
      browser.destroy();
    }
    return Files.readString(dom);
  }
}
