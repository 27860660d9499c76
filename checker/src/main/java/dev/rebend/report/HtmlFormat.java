package dev.rebend.report;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.List;

/** One page that loads nothing. All of the report is in its markup; the script only filters and draws graphs. */
final class HtmlFormat {
  private HtmlFormat() {}

  static String write(Report report) {
    String style = resource("report.css");
    String script = resource("report.js");
    Markup html = Markup.root("html").set("lang", "en");
    // The serialiser declares the charset.
    Markup head = html.add("head");
    head.add("meta").set("http-equiv", "Content-Security-Policy").set("content", "default-src 'none'; style-src "
        + hashSource(style) + "; script-src " + hashSource(script) + "; base-uri 'none'; form-action 'none'");
    head.add("meta").set("name", "viewport").set("content", "width=device-width, initial-scale=1");
    head.add("title").text(report.verdict() + " · " + subject(report) + " · rebend");
    head.add("style").text(style);
    Markup body = html.add("body");
    banner(report, body.add("header", HtmlParts.classOf(Tone.of(report.verdict()))));
    Markup main = body.add("main");
    for (int i = 0; i < report.entries().size(); i++) {
      new HtmlEntry(report.entries().get(i), "e" + i).write(main, report.entries().size() > 1);
    }
    body.add("script").text(script);
    return html.toHtml();
  }

  private static void banner(Report report, Markup header) {
    header.add("p", "subject").text("rebend " + report.command() + " ").add("strong").text(subject(report));
    header.add("h1").text(report.verdict());
    header.add("p").text(meaning(report));
    header.add("p", "quiet").text("exit code " + report.exitCode()
        + (report.seed() == null ? "" : " · seed " + report.seed()) + " · version " + report.tool().version());
    List<Entry> entries = report.entries();
    if (entries.size() > 1) {
      Markup list = header.add("ul", "entries");
      for (int i = 0; i < entries.size(); i++) {
        Markup item = list.add("li");
        HtmlParts.badge(Tone.of(entries.get(i).verdict()), entries.get(i).verdict(), item);
        item.add("a").set("href", "#e" + i).text(entries.get(i).file());
      }
    }
  }

  private static String subject(Report report) {
    return report.entries().size() == 1 ? report.entries().getFirst().file() : report.entries().size() + " entries";
  }

  private static String meaning(Report report) {
    return switch (report.verdict()) {
      case VERIFIED -> "Every declaration checks" + (report.seed() == null ? "." : ", and replay refuted nothing.");
      case REJECTED -> "Something could not be read, or does not check.";
      case REFUTED -> "Replay found a counterexample.";
      case OPEN -> "A law has no proof, or a proof has a ?TODO.";
      case UNSAFE -> "Something relies on unsafe or foreign code" + (report.passed() ? ", which was allowed." : ".");
      case UNDECIDED -> "A limit was reached, or a strict replay left a theorem untested.";
    };
  }

  private static String resource(String name) {
    try (InputStream bytes = HtmlFormat.class.getResourceAsStream(name)) {
      return new String(bytes.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  /** The policy's term that lets exactly this text apply. */
  private static String hashSource(String text) {
    try {
      byte[] hash = MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8));
      return "'sha256-" + Base64.getEncoder().encodeToString(hash) + "'";
    } catch (NoSuchAlgorithmException impossible) {
      throw new IllegalStateException(impossible);
    }
  }
}
