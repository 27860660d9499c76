package dev.rebend.replay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rebend.Project;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each primitive, called from Bend. */
class PrimitivesTest {
  @AutoClose
  private final Project project = new Project();

  @BeforeEach
  void writeProgram() {
    project.write("main.bend", """
        import Base
        import rebend-tensor@1.0.0.0/tensor.bend as Ref
        def slots() -> Array<U32>:
          ANode{ALeaf{7}, ALeaf{12}}
        def row() -> Ref.Tensor:
          Ref.Tensor{[2n], [1.0, 2.0]}
        """);
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      F32.add(16777216.0, 1.0)      | 16777216.0
      F32.sub(1.0, 0.25)            | 0.75
      F32.mul(1.5, 3.0)             | 4.5
      F32.div(1.0, 3.0)             | 0.33333334
      F32.mod(F32.neg(7.0), 4.0)    | -3.0
      F32.pow(2.0, 3.0)             | 8.0
      F32.pow(1.0, F32.div(0.0, 0.0)) | 1.0
      F32.atan2(1.0, 0.0)           | 1.5707964
      F32.bits(F32.neg(0.0))        | 2147483648
      F32.abs(F32.neg(2.0))         | 2.0
      F32.sqrt(2.0)                 | 1.4142135
      F32.exp(1.0)                  | 2.7182817
      F32.log(2.0)                  | 0.6931472
      F32.log2(8.0)                 | 3.0
      F32.log10(100.0)              | 2.0
      F32.sin(1.0)                  | 0.84147096
      F32.cos(1.0)                  | 0.5403023
      F32.tan(1.0)                  | 1.5574077
      F32.asin(0.5)                 | 0.5235988
      F32.acos(0.5)                 | 1.0471976
      F32.atan(1.0)                 | 0.7853982
      F32.sinh(1.0)                 | 1.1752012
      F32.cosh(1.0)                 | 1.5430807
      F32.tanh(1.0)                 | 0.7615942
      F32.floor(F32.neg(1.5))       | -2.0
      F32.ceil(1.5)                 | 2.0
      F32.add(F32.trunc(2.5), F32.trunc(F32.neg(1.5))) | 1.0
      U32.to_f32(16777217)          | 16777216.0
      F32.from_nat(3n)              | 3.0
      F32.to_u32(2.9)               | 2
      F32.to_u32(4294967296.0)      | 0
      F32.show(F32.neg(0.0))        | "-0"
      F32.read(" 2.5")              | Some{2.5}
      F32.read("2.5f")              | None{}
      """)
  void floatsAreComputed(String term, String value) {
    assertThat(project.valueOf(term, false)).isEqualTo(value);
  }

  @ParameterizedTest
  @CsvSource({"eq, 0100", "ne, 1011", "lt, 1000", "le, 1100", "gt, 0010", "ge, 0110"})
  void comparisonsTellLessEqualGreaterAndUnordered(String relation, String expected) {
    StringBuilder found = new StringBuilder();
    for (String left : new String[] {"0.0", "1.0", "2.0", "F32.div(0.0, 0.0)"}) {
      found.append(project.valueOf("Bool.to_u32(F32.is_" + relation + "(" + left + ", 1.0))", false));
    }

    assertThat(found).hasToString(expected);
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      add  | 10         | 22
      min  | 10         | 10
      min  | 4294967295 | 12
      max  | 4294967295 | 4294967295
      and  | 10         | 8
      or   | 10         | 14
      xor  | 10         | 6
      exch | 10         | 10
      cas  | 12, 5      | 5
      cas  | 11, 5      | 12
      """)
  void anAtomicUpdatesItsSlotAndGivesTheOldValue(String operation, String operands, String updated) {
    assertThat(project.valueOf("Array.atomic." + operation + "(slots, 1, " + operands + ")", false))
        .isEqualTo(project.valueOf("(ANode{ALeaf{7}, ALeaf{" + updated + "}}, 12)", false));
  }

  @Test
  void theFloatAtomicAddsFloats() {
    assertThat(project.valueOf("Array.atomic.fadd(ALeaf{1.5}, 0, 0.25)", false))
        .isEqualTo(project.valueOf("(ALeaf{1.75}, 1.5)", false));
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      Ref.broadcast_shape([2n, 1n], [3n])           | Some{[2n, 3n]}
      Ref.broadcast_shape([2n], [3n])               | None{}
      Ref.source_offset([2n, 1n], [2n, 3n], 4n)     | Some{1n}
      Ref.source_offset([2n, 1n], [2n, 3n], 6n)     | None{}
      Ref.at(row, 1n)                               | Some{2.0}
      Ref.at(Ref.Tensor{[3n], [1.0]}, 0n)           | None{}
      Ref.cell(Ref.add(row, row), 1n)               | Some{4.0}
      Ref.scalar(Ref.sum(row))                      | 3.0
      Ref.dims(Ref.reshape(row, [1n, 2n]))          | Some{[1n, 2n]}
      Ref.values(Ref.left(Ref.sub_vjp(row, row, row)))  | Some{[1.0, 2.0]}
      Ref.values(Ref.right(Ref.sub_vjp(row, row, row))) | Some{[-1.0, -2.0]}
      """)
  void theTensorPackageComputesShapesAndCells(String term, String value) {
    assertThat(project.valueOf(term, false)).isEqualTo(value);
  }

  @Test
  void primitivesStayOpaqueToTheChecker() {
    assertThat(project.valueOf("F32.add(1.0, 2.0)", true)).isEqualTo("F32.add(1.0, 2.0)");
    assertThat(project.valueOf("Ref.broadcast_shape([], [])", true)).endsWith("broadcast_shape([], [])");
  }
}
