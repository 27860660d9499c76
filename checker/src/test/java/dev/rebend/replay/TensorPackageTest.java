package dev.rebend.replay;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.rebend.Project;
import dev.rebend.numeric.F32;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** PyTorch's cases, through Bend. Floats go in and out as bits, and a result is a list of dims and of bits in turn. */
class TensorPackageTest {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final Path CASES = Path.of("src/test/resources/dev/rebend/tensor/cases.jsonl");
  private static final String READERS = """
      import Base
      import rebend-tensor@1.0.0.0/tensor.bend as Ref
      def float(u: U32) -> F32:
        U32{w} = u
        F32{w}
      def floats(us: List<&2, U32>) -> List<&2, F32>:
        match us:
          case Nil{}: Nil{}
          case u <> rest: float(u) <> floats(rest)
      def words(xs: List<&2, F32>) -> List<&2, U32>:
        match xs:
          case Nil{}: Nil{}
          case x <> rest: F32.bits(x) <> words(rest)
      def sizes(ns: List<&2, Nat>) -> List<&2, U32>:
        match ns:
          case Nil{}: Nil{}
          case n <> rest: U32.from_nat(n) <> sizes(rest)
      def flat(t: Ref.Tensor, rest: List<&2, List<&2, U32>>) -> List<&2, List<&2, U32>>:
        Ref.Tensor{dims, values} = t
        sizes(dims) <> words(values) <> rest
      def one(m: Maybe<&2, Ref.Tensor>) -> List<&2, List<&2, U32>>:
        match m:
          case None{}: []
          case Some{t}: flat(t, [])
      def two(m: Maybe<&2, Ref.Grads>) -> List<&2, List<&2, U32>>:
        match m:
          case None{}: []
          case Some{Ref.Grads{left, right}}: flat(left, flat(right, []))
      def main() -> List<&2, List<&2, List<&2, U32>>>:
      """;

  @AutoClose
  private final Project project = new Project();

  @Test
  void agreesWithPyTorch() throws IOException {
    List<JsonNode> cases = JSON.readerFor(JsonNode.class).<JsonNode>readValues(CASES.toFile()).readAll();
    project.write("main.bend",
        READERS + cases.stream().map(TensorPackageTest::call).collect(joining(",\n   ", "  [", "]\n")));

    JsonNode answers = JSON.readTree(project.valueOf("main", false));

    assertThat(answers).hasSize(612);
    for (int i = 0; i < cases.size(); i++) {
      Stream<JsonNode> expected = cases.get(i).get("result").valueStream()
          .flatMap(tensor -> Stream.of(tensor.get("dims"), tensor.get("bits")));
      assertThat(withOneNan(answers.get(i).valueStream())).as("line %d", i + 1).isEqualTo(withOneNan(expected));
    }
  }

  private static String call(JsonNode testCase) {
    String operation = testCase.get("op").asText();
    return (operation.endsWith("_vjp") ? "two" : "one") + "(Ref." + operation
        + testCase.get("args").valueStream().map(TensorPackageTest::term).collect(joining(", ", "(", "))"));
  }

  private static String term(JsonNode argument) {
    return argument.isArray() ? argument.valueStream().map(size -> size + "n").collect(joining(", ", "[", "]"))
        : "Ref.Tensor{" + term(argument.get("dims")) + ", floats(" + argument.get("bits") + ")}";
  }

  private static List<List<Integer>> withOneNan(Stream<JsonNode> rows) {
    return rows.map(row -> row.valueStream().map(word -> (int) word.asLong())
        .map(bits -> Float.isNaN(Float.intBitsToFloat(bits)) ? F32.NAN : bits).toList()).toList();
  }
}
