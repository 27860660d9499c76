package dev.rebend.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.rebend.Options;
import dev.rebend.Rebend;
import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.ResourceBundle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonFormatTest {
  @Test
  void aStoredReportOfVersionOneStillOpensAndLosesNothing() throws IOException {
    String stored = Reports.resource("report-v1.json");
    assertThat(Reports.schemaViolations(stored)).isEmpty();
    assertThat(JsonFormat.read(JsonFormat.write(Reports.stored()), JsonNode.class))
        .isEqualTo(JsonFormat.read(stored, JsonNode.class));
  }

  @Test
  void realReportsMeetTheSchema() throws IOException {
    Path[] paths = {Path.of("../examples/tensor"), Path.of("../examples/mistakes"), Path.of("missing.bend")};
    Rebend rebend = new Rebend(new Options().instances(10));
    for (Report report : List.of(rebend.check(paths), rebend.replay(paths))) {
      assertThat(report.entries()).hasSizeGreaterThan(paths.length);
      assertThat(Reports.schemaViolations(JsonFormat.write(report))).isEmpty();
      assertThat(JsonFormat.read(JsonFormat.write(report), Report.class)).isEqualTo(report);
    }
  }

  @Test
  void aShownDeclarationMeetsTheSchema() throws IOException {
    Shown shown = new Shown(1, Reports.stored().entries().getFirst().definitions().get(1), List.of("import Base"),
        List.of(new Shown.Listing("LAWS.bend", 3, List.of("law add_zero:"))), List.of("main"));
    assertThat(Reports.schemaViolations(JsonFormat.write(shown))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "\"blocked\",\"stuck\"", "\"line\": 4,\"line\": 0", "\"verdict\",\"result\"", "\"seed\": 7,\"seed\": null",
  })
  void theSchemaRefuses(String valid, String invalid) throws IOException {
    assertThat(Reports.schemaViolations(Reports.resource("report-v1.json").replace(valid, invalid))).isNotEmpty();
  }

  /** The schema allows fields that it does not know, so validating would not notice one. */
  @Test
  void theSchemaDescribesEveryField() throws IOException {
    JsonNode schema = JsonFormat.read(Files.readString(Reports.DOCS.resolve("report.schema.json")), JsonNode.class);
    assertDescribed(Report.class, schema);
    assertDescribed(Shown.class, schema);
  }

  @Test
  void theManualListsEveryCode() throws IOException {
    ResourceBundle meanings = ResourceBundle.getBundle("dev.rebend.report.codes");
    assertThat(Files.readAllLines(Reports.DOCS.resolve("reports.md"))).containsAll(
        meanings.keySet().stream().map(code -> "| `" + code + "` | " + meanings.getString(code) + " |").toList());
  }

  private static void assertDescribed(Type type, JsonNode schema) {
    if (type instanceof ParameterizedType list) {
      assertDescribed(list.getActualTypeArguments()[0], schema);
    } else if (type instanceof Class<?> record && record.isRecord()) {
      List<RecordComponent> fields = Arrays.asList(record.getRecordComponents());
      assertThat(schema.at("/$defs/" + record.getSimpleName() + "/properties").fieldNames()).toIterable()
          .containsExactlyInAnyOrderElementsOf(fields.stream().map(RecordComponent::getName).toList());
      fields.forEach(field -> assertDescribed(field.getGenericType(), schema));
    }
  }
}
