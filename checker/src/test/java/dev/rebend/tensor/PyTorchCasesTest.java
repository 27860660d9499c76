package dev.rebend.tensor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.rebend.numeric.F32;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Each line of {@code cases.jsonl} has an operation, its arguments, and PyTorch 2.13's results (null if it raised). */
class PyTorchCasesTest {
  private static final ObjectMapper JSON = new ObjectMapper();

  @TestFactory
  Stream<DynamicTest> agreesWithPyTorch() throws IOException {
    try (InputStream cases = PyTorchCasesTest.class.getResourceAsStream("cases.jsonl")) {
      List<String> lines = new String(cases.readAllBytes(), UTF_8).lines().toList();
      assertThat(lines).hasSize(612);
      return IntStream.range(0, lines.size()).mapToObj(i -> dynamicTest("line " + (i + 1), () -> check(lines.get(i))));
    }
  }

  private static void check(String line) throws IOException {
    JsonNode testCase = JSON.readTree(line);
    Optional<List<Tensor>> expected = Optional.of(testCase.get("result"))
        .filter(JsonNode::isArray)
        .map(results -> results.valueStream().map(PyTorchCasesTest::tensor).toList());
    assertThat(run(testCase.get("op").asText(), testCase.get("args"))).as("%s", line).isEqualTo(expected);
  }

  private static Optional<List<Tensor>> run(String operation, JsonNode arguments) {
    Tensor first = tensor(arguments.get(0));
    JsonNode second = arguments.get(1);
    JsonNode grad = arguments.get(2);
    return switch (operation) {
      case "add" -> Elementwise.add(first, tensor(second)).map(List::of);
      case "sub" -> Elementwise.sub(first, tensor(second)).map(List::of);
      case "mul" -> Elementwise.mul(first, tensor(second)).map(List::of);
      case "div" -> Elementwise.div(first, tensor(second)).map(List::of);
      case "neg" -> Elementwise.neg(first).map(List::of);
      case "relu" -> Elementwise.relu(first).map(List::of);
      case "sum" -> Reductions.sum(first).map(List::of);
      case "reduce_to" -> Reductions.reduceTo(first, dims(second)).map(List::of);
      case "sum_to_size" -> Reductions.sumToSize(first, dims(second)).map(List::of);
      case "matmul" -> Reductions.matmul(first, tensor(second)).map(List::of);
      case "broadcast_to" -> Movement.broadcastTo(first, dims(second)).map(List::of);
      case "reshape" -> Movement.reshape(first, dims(second)).map(List::of);
      case "permute" -> Movement.permute(first, dims(second)).map(List::of);
      case "add_vjp" -> both(Backward.addVjp(first, tensor(second), tensor(grad)));
      case "sub_vjp" -> both(Backward.subVjp(first, tensor(second), tensor(grad)));
      case "mul_vjp" -> both(Backward.mulVjp(first, tensor(second), tensor(grad)));
      case "matmul_vjp" -> both(Backward.matmulVjp(first, tensor(second), tensor(grad)));
      default -> throw new AssertionError("unknown operation " + operation);
    };
  }

  private static Optional<List<Tensor>> both(Optional<Gradients> result) {
    return result.map(gradients -> List.of(gradients.left(), gradients.right()));
  }

  /** PyTorch's NaNs carry whichever sign the processor gave them. All other values must match bit for bit. */
  private static Tensor tensor(JsonNode node) {
    int[] bits = node.get("bits").valueStream()
        .mapToInt(cell -> (int) cell.longValue())
        .map(cell -> F32.isNaN(cell) ? F32.NAN : cell)
        .toArray();
    return Tensor.of(dims(node.get("dims")), bits).orElseThrow();
  }

  private static long[] dims(JsonNode node) {
    return node.valueStream().mapToLong(JsonNode::longValue).toArray();
  }
}
