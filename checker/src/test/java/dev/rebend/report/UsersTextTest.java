package dev.rebend.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever users write stays text, in every format. */
class UsersTextTest {
  private static final String AWKWARD = "<script>x</script> ]]> --> %0A:: a,b &amp; &{ ' Жλ漢字😀";

  @Test
  void inTheNameCommentsAndStringsOfARealFile(@TempDir Path folder) throws Exception {
    String name = "<script> ]]> %0A::, \"'\r\n::error::#?.bend";
    // Java can only name a file in the letters of the locale that it runs in.
    Path file = folder.resolve((System.getProperty("sun.jnu.encoding").equals("UTF-8") ? "Жλ漢字😀" : "") + name);
    String line = "  \"" + AWKWARD + "\" # \"" + AWKWARD;
    Report report = Reports.check(file, "import Base\n\ndef wrong() -> Nat:\n" + line + "\n");
    assertThat(report.entries().getFirst().diagnostics()).extracting(Diagnostic::code).containsExactly("type-mismatch");

    assertIntact(report, report.entries().getFirst().diagnostics().getFirst().file(), "<script>x</script> ]]>");
    assertThat(Format.JSON.write(report)).contains(AWKWARD);
    assertThat(Format.TEXT.write(report)).contains(line, "\"'\\r\\n::error::#?.bend:4:3");
    assertThat(Reports.junit(report).selectFirst("failure").wholeText()).contains(line);
    assertThat(Reports.page(report).selectFirst(".diagnostic pre").wholeText()).isEqualTo(line);
  }

  @Property(tries = 60, seed = "1")
  void inEveryField(@ForAll("texts") String text) throws Exception {
    assertIntact(everywhere(text), text, text);
  }

  @Provide
  Arbitrary<String> texts() {
    return Arbitraries.of("<script>", "</script>", "</style>", "<!--", "]]>", "%0A", "%", "::", ",", "\"", "'", "\n",
            "\r", "\t", " ", "&lt;", "&{", "\\", "{0}", "}", "[a](0)", "+", "#", "?", "/", "Ж", "漢", "😀", "عرب", "é")
        .list().ofMaxSize(8).map(parts -> "x" + String.join("", parts) + "y");
  }

  @Test
  void whatCouldSteerATerminalOrBreakXmlIsSpelledOut() throws Exception {
    int[] characters = {0, 7, 0x1B, 0x7F, 0x9B, 0x202E, 0x2066, 0x2028, 0xD800, 0xFFFF};
    Report report = everywhere(new String(characters, 0, characters.length));
    for (Format format : List.of(Format.TEXT, Format.JUNIT, Format.GITHUB, Format.HTML)) {
      String written = format.write(report);
      assertThat(written.codePoints().toArray()).as(format.name()).doesNotContain(characters);
      assertThat(written).contains("\\u{0}\\u{7}\\u{1b}\\u{7f}\\u{9b}\\u{202e}\\u{2066}\\u{2028}\\u{d800}\\u{ffff}");
    }
    assertThat(Reports.junit(report).select("failure")).hasSize(1);
  }

  private static Report everywhere(String text) {
    List<Diagnostic.Detail> details = List.of(new Diagnostic.Detail(text, text));
    Diagnostic diagnostic = new Diagnostic(Severity.ERROR, "syntax", text, text, text, 1, 1, 2,
        new Diagnostic.Excerpt(text, 1), details, details, List.of(new Diagnostic.Note(text, text, 1, 1)), text);
    Proof proof = new Proof(List.of(text), List.of(new Proof.Assumption("todo", text)), text,
        List.of(new Proof.Step(0, "lemma", text, text, 1, text)));
    return Reports.of(new Entry(text, Verdict.REJECTED, 1, null, List.of(new Entry.Source(text, null)),
        new Entry.Timings(0, 0, null), List.of(diagnostic),
        List.of(Reports.law(text, Status.REJECTED, null, null, proof))));
  }

  /** For a report with one diagnostic, which is in {@code file} and quotes {@code text}. */
  private static void assertIntact(Report report, String file, String text) throws Exception {
    String json = Format.JSON.write(report);
    assertThat(Reports.schemaViolations(json)).isEmpty();
    assertThat(JsonFormat.read(json, Report.class)).isEqualTo(report);

    JsonNode result = Reports.sarifRun(report).at("/results/0");
    String uri = result.at("/locations/0/physicalLocation/artifactLocation/uri").asText();
    assertThat(uri).isASCII();
    assertThat(URI.create(uri).getPath()).isEqualTo(file);
    assertThat(result.at("/message/text").asText().replace("{{", "{").replace("}}", "}").replace("\\](", "]("))
        .contains(text);

    assertThat(Reports.junit(report).selectFirst("testsuite").attr("name"))
        .isEqualTo(report.entries().getFirst().file());

    List<String> lines = Format.GITHUB.write(report).lines().toList();
    assertThat(lines).hasSize(2);
    String[] command = lines.getFirst().split("::", 3);
    assertThat(percentDecoded(command[1].substring(0, command[1].indexOf(',')))).isEqualTo("error file=" + file);
    assertThat(percentDecoded(command[2])).contains(text);

    Document page = Reports.page(report);
    assertThat(page.select("script")).hasSize(1);
    assertThat(page.selectFirst(".diagnostic .place").wholeText()).startsWith(file);
    assertThat(page.selectFirst(".diagnostic dl").wholeText()).contains(text);
  }

  private static String percentDecoded(String text) {
    return URLDecoder.decode(text.replace("+", "%2B"), UTF_8);
  }
}
