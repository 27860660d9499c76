package dev.rebend.report;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.ResourceBundle;

/** A SARIF 2.1.0 log with one run. The § signs cite that specification. */
final class SarifFormat {
  private static final String SCHEMA =
      "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

  private SarifFormat() {}

  static String write(Report report) {
    List<Diagnostic> findings = Gate.findings(report);
    List<String> codes = findings.stream().map(Diagnostic::code).distinct().sorted().toList();
    ObjectNode log = JsonNodeFactory.instance.objectNode().put("$schema", SCHEMA).put("version", "2.1.0");
    ObjectNode run = log.putArray("runs").addObject();
    rules(codes, run.putObject("tool").putObject("driver").put("name", report.tool().name())
        .put("version", report.tool().version()).putArray("rules"));
    // Finding a fault is a success; an entry that could not be read is not.
    run.putArray("invocations").addObject().put("executionSuccessful", report.exitCode() != 2)
        .put("exitCode", report.exitCode());
    run.put("columnKind", "unicodeCodePoints");
    artifacts(report, run.putArray("artifacts"));
    ArrayNode results = run.putArray("results");
    for (Diagnostic finding : findings) {
      String code = finding.code();
      result(finding, results.addObject().put("ruleId", code).put("ruleIndex", codes.indexOf(code)));
    }
    run.putObject("properties").put("command", report.command()).put("verdict", report.verdict().toString());
    return JsonFormat.write(log);
  }

  private static void rules(List<String> codes, ArrayNode rules) {
    ResourceBundle meanings = ResourceBundle.getBundle("dev.rebend.report.codes");
    for (String code : codes) {
      ObjectNode rule = rules.addObject().put("id", code);
      if (meanings.containsKey(code)) {
        message(meanings.getString(code), rule.putObject("shortDescription"));
      }
    }
  }

  private static void artifacts(Report report, ArrayNode artifacts) {
    report.entries().stream().flatMap(entry -> entry.sources().stream()).distinct().forEach(source -> {
      ObjectNode artifact = artifacts.addObject();
      artifactLocation(source.file(), artifact.putObject("location"));
      if (source.sha256() != null) {
        artifact.putObject("hashes").put("sha-256", source.sha256());
      }
    });
  }

  private static void result(Diagnostic finding, ObjectNode result) {
    result.put("level", finding.severity().toString());
    message(Phrases.explanation(finding), result.putObject("message"));
    ObjectNode location = result.putArray("locations").addObject();
    ObjectNode place = physicalLocation(finding.file(), location);
    if (finding.line() != null) {
      region(finding.line(), finding.column(), place).put("endColumn", finding.endColumn());
    }
    if (finding.definition() != null) {
      location.putArray("logicalLocations").addObject().put("fullyQualifiedName", finding.definition());
    }
    for (int id = 0; id < finding.notes().size(); id++) {
      Diagnostic.Note note = finding.notes().get(id);
      ObjectNode related = result.withArrayProperty("relatedLocations").addObject().put("id", id);
      region(note.line(), note.column(), physicalLocation(note.file(), related));
      message(note.message(), related.putObject("message"));
    }
  }

  private static ObjectNode physicalLocation(String file, ObjectNode location) {
    ObjectNode place = location.putObject("physicalLocation");
    artifactLocation(file, place.putObject("artifactLocation"));
    return place;
  }

  private static ObjectNode region(int line, int column, ObjectNode place) {
    return place.putObject("region").put("startLine", line).put("startColumn", column);
  }

  /** §3.4.3. A colon is encoded too, so that no first segment reads as a scheme. */
  private static void artifactLocation(String file, ObjectNode location) {
    String path = URLEncoder.encode(file, StandardCharsets.UTF_8).replace("+", "%20").replace("%2F", "/");
    if (file.startsWith("/")) {
      location.put("uri", "file://" + path);
    } else {
      location.put("uri", path).put("uriBaseId", "%SRCROOT%");
    }
  }

  /** §3.11.5 doubles braces, which else start placeholders. By §3.11.6, {@code [a](0)} would be a link. */
  private static void message(String text, ObjectNode message) {
    message.put("text", text.replace("{", "{{").replace("}", "}}").replace("](", "\\]("));
  }
}
