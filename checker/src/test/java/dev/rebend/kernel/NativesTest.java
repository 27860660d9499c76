package dev.rebend.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rebend.Project;
import dev.rebend.Rebend;
import dev.rebend.report.Entry;
import dev.rebend.report.Verdict;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.AfterProperty;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A shortcut must give the normal form that unfolding gives, also where that is stuck. */
class NativesTest {
  /** What a def takes. The bounds keep unfolding quick. */
  private record Operand(boolean isWord, long bound, List<String> edges) {
    String sample(Random random) {
      if (isWord) {
        return Long.toString(random.nextLong(bound) >> (random.nextBoolean() ? 0 : random.nextInt(32)));
      }
      String closed = random.nextLong(bound) + "n";
      return switch (random.nextInt(6)) {
        case 0 -> closed + "+x";
        case 1 -> "Nat.add(" + closed + ", y)";
        case 2 -> "Nat.max(" + closed + ", 1n)";
        default -> closed;
      };
    }
  }

  private static final Operand NAT = new Operand(false, 40,
      List.of("0n", "1n", "2n", "33n", "x", "1n+x", "3n+y", "Nat.add(2n, x)", "Nat.sub(5n, 2n)"));
  private static final Operand SMALL_NAT = new Operand(false, 5, List.of("0n", "1n", "3n", "x", "2n+y"));
  private static final Operand SHIFT =
      new Operand(false, 70, List.of("0n", "1n", "31n", "32n", "33n", "64n", "x", "2n+x"));
  private static final Operand WORD = new Operand(true, 1L << 32,
      List.of("0", "1", "2147483647", "2147483648", "4294967295", "U32.not(6)", "u", "U32{w}"));
  private static final Operand SMALL_WORD =
      new Operand(true, 1000, List.of("0", "1", "256", "U32.inc(6)", "u", "U32{w}", "U32{WCon{True{}, v}}"));

  private final Project project = new Project();

  NativesTest() {
    project.write("main.bend", "import Base\n");
  }

  @AfterEach
  @AfterProperty
  void deleteFiles() throws IOException {
    project.close();
  }

  private static List<Operand> operandsOf(NativeOperation operation) {
    return switch (operation) {
      case NAT_DOUBLE, U32_FROM_NAT -> List.of(NAT);
      case NAT_ADD, NAT_SUB, NAT_CMP, NAT_MIN, NAT_MAX, NAT_MUL -> List.of(NAT, NAT);
      case NAT_POW -> List.of(SMALL_NAT, SMALL_NAT);
      case NAT_DIVMOD -> List.of(NAT, SMALL_NAT, SMALL_NAT, SMALL_NAT);
      case U32_TO_NAT -> List.of(SMALL_WORD);
      case U32_INC, U32_NOT, U32_SHL, U32_SHR -> List.of(WORD);
      case U32_SHLN, U32_SHRN -> List.of(WORD, SHIFT);
      case U32_POW -> List.of(WORD, SMALL_NAT);
      case U32_ADD, U32_SUB, U32_MUL, U32_DIV, U32_MOD, U32_AND, U32_OR, U32_XOR, U32_CMP -> List.of(WORD, WORD);
    };
  }

  private static String resultOf(NativeOperation operation) {
    return switch (operation) {
      case NAT_CMP, U32_CMP -> "Cmp";
      case NAT_DIVMOD -> "Nat & Nat";
      case U32_TO_NAT -> "Nat";
      default -> operation.defName().substring(0, operation.defName().indexOf('.'));
    };
  }

  @ParameterizedTest
  @EnumSource
  void equalsUnfoldingAtTheEdges(NativeOperation operation) {
    List<String> argumentLists = List.of("");
    for (Operand operand : operandsOf(operation)) {
      argumentLists = argumentLists.stream()
          .flatMap(earlier -> operand.edges.stream().map(edge -> earlier + edge + ", ")).toList();
    }

    assertEqualsUnfolding(operation, argumentLists);
  }

  @Property(seed = "1", tries = 3)
  void equalsUnfoldingAnywhere(@ForAll Random random) {
    for (NativeOperation operation : NativeOperation.values()) {
      assertEqualsUnfolding(operation, Stream.generate(() -> operandsOf(operation).stream()
          .map(operand -> operand.sample(random)).collect(Collectors.joining(", "))).limit(12).toList());
    }
  }

  /** Otherwise the tests above would compare unfolding with itself. */
  @ParameterizedTest
  @EnumSource
  void isUsedUnlessItIsTurnedOff(NativeOperation operation) {
    String call = operation.defName() + operandsOf(operation).stream()
        .map(operand -> operand.isWord ? "4294967295" : "200n").collect(Collectors.joining(", ", "(", ")"));
    project.options().maxSteps(400);

    for (boolean useNative : List.of(true, false)) {
      Rebend rebend = new Rebend(project.options().useNative(useNative));
      assertThat(rebend.evaluate(project.path("main.bend"), call, true).exitCode()).isEqualTo(useNative ? 0 : 3);
    }
  }

  /** Unfolding never looks at {@code spin()} in these, so a shortcut must not wait for it. */
  @ParameterizedTest
  @ValueSource(strings = {"Nat.mul(0n, spin())", "Nat.pow(spin(), 0n)", "Nat.sub(0n, spin())", "Nat.min(0n, spin())",
      "Nat.add(2n, spin())", "Nat.mul(2n, 1n+spin())", "Nat.pow(1n+spin(), 2n)", "Nat.double(1n+spin())",
      "Nat.max(2n+spin(), 3n+spin())", "Nat.sub(3n+spin(), 1n)", "U32.to_nat(U32.pow(U32.from_nat(spin()), 0n))"})
  void anArgumentThatIsNotNeededMayLoop(String number) {
    String program = """
        import Base
        def spin?() -> Nat: spin()
        def inspect(n: Nat) -> Unit:
          match n:
            case 0n: Unit{}
            case 1n+p: Unit{}
        def ends() -> {inspect(%s) == Unit{} : Unit}: {==}
        """.formatted(number);

    for (boolean useNative : List.of(false, true)) {
      project.options().useNative(useNative).allowUnsafe(true);
      assertThat(project.check(program)).as("useNative(%s)", useNative)
          .extracting(Entry::verdict, Entry::exitCode).containsExactly(Verdict.UNSAFE, 0);
    }
  }

  /** All the calls go into one term, as starting a run costs more than any of them. */
  private void assertEqualsUnfolding(NativeOperation operation, List<String> argumentLists) {
    String term = argumentLists.stream().map(arguments -> "Some{" + operation.defName() + "(" + arguments + ")}")
        .collect(Collectors.joining(", ", "{+x => +y => +u => +w => +v => [",
            "] : Nat -> Nat -> U32 -> Word(32n) -> Word(31n) -> List<Maybe<(" + resultOf(operation) + ")>>}"));
    List<String[]> results = new ArrayList<>();
    for (boolean useNative : List.of(true, false)) {
      project.options().useNative(useNative);
      results.add(project.valueOf(term, true).split("Some", -1));
    }

    assertThat(results).allSatisfy(each -> assertThat(each).hasSize(argumentLists.size() + 1));
    for (int i = 0; i < argumentLists.size(); i++) {
      assertThat(results.get(0)[i + 1]).as("%s(%s)", operation.defName(), argumentLists.get(i))
          .isEqualTo(results.get(1)[i + 1]);
    }
  }
}
