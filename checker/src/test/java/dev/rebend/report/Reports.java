package dev.rebend.report;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.InputFormat;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import com.networknt.schema.ValidationMessage;
import dev.rebend.Options;
import dev.rebend.Rebend;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import javax.xml.parsers.DocumentBuilderFactory;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.parser.Parser;
import org.xml.sax.InputSource;

/** Makes reports for the tests, and reads each format back. */
final class Reports {
  static final Path DOCS = Path.of("..", "docs");

  private Reports() {}

  static Report check(Path file, String source, Options options) throws IOException {
    return new Rebend(options).check(Files.writeString(file, source));
  }

  static Report check(Path file, String source) throws IOException {
    return check(file, source, new Options());
  }

  /** A replay that uses every field. It was written at schema version 1, and is never edited. */
  static Report stored() throws IOException {
    return JsonFormat.read(resource("report-v1.json"), Report.class);
  }

  static String resource(String name) throws IOException {
    try (InputStream bytes = Reports.class.getResourceAsStream(name)) {
      return new String(bytes.readAllBytes(), StandardCharsets.UTF_8);
    }
  }

  static Report of(Verdict verdict, List<Diagnostic> diagnostics, List<Definition> definitions) {
    int exitCode = verdict == Verdict.VERIFIED ? 0 : verdict == Verdict.UNDECIDED ? 3 : 1;
    return of(new Entry("PROOF.bend", verdict, exitCode, null, List.of(), new Entry.Timings(1, 2, null), diagnostics,
        definitions));
  }

  /** The first entry must be the worst. */
  static Report of(Entry... entries) {
    return new Report(Report.SCHEMA_VERSION, new Report.Tool("rebend", "1.2.3"), "replay", entries[0].verdict(),
        entries[0].exitCode(), 0L, List.of(entries));
  }

  static Diagnostic diagnostic(Severity severity, String message, String line, int column, int endColumn) {
    return new Diagnostic(severity, "syntax", message, null, "a.bend", 1, column, endColumn,
        new Diagnostic.Excerpt(line, 1), List.of(), List.of(), List.of(), null);
  }

  static Definition law(String name, Status status, String cause, Replay replay, Proof proof) {
    return new Definition(name, DefinitionKind.LAW, "LAWS.bend", 1, status, cause, Evidence.LIVE, null, null, replay,
        proof);
  }

  static Replay replay(Outcome outcome, Replay.Failure failure) {
    return new Replay(outcome, 1, 0, 0, null, null, List.of(), null, failure, null);
  }

  static Set<ValidationMessage> schemaViolations(String json) throws IOException {
    return JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012)
        .getSchema(Files.readString(DOCS.resolve("report.schema.json"))).validate(json, InputFormat.JSON);
  }

  static JsonNode sarifRun(Report report) throws IOException {
    return JsonFormat.read(Format.SARIF.write(report), JsonNode.class).at("/runs/0");
  }

  /** jsoup forgives what is not well formed, so the JDK's parser goes first. */
  static Document junit(Report report) throws Exception {
    String xml = Format.JUNIT.write(report);
    DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder().parse(new InputSource(new StringReader(xml)));
    return Jsoup.parse(xml, Parser.xmlParser());
  }

  static Document page(Report report) {
    return Jsoup.parse(Format.HTML.write(report));
  }
}
