package dev.rebend.kernel;

import dev.rebend.numeric.Nat;
import java.util.Arrays;
import java.util.Set;
import java.util.function.Function;

/** L6: what a program's literals mean. The constructors are the root namespace's, whoever declared them. */
public final class Literals {
  public final Constructor zero;
  public final Constructor successor;
  public final Constructor u32;
  public final Constructor f32;
  public final Constructor noBits;
  public final Constructor bit;
  public final Constructor no;
  public final Constructor yes;
  public final Constructor noText;
  public final Constructor text;
  public final Constructor character;
  final Constructor less;
  final Constructor same;
  final Constructor greater;
  final Constructor tuple;
  private final Set<Global> standardTypes;

  /** {@code standardTypes} are the datatypes that are identical to the embedded prelude's. */
  public Literals(Function<String, Constructor> root, Set<Global> standardTypes) {
    zero = root.apply("Zero");
    successor = root.apply("Succ");
    u32 = root.apply("U32");
    f32 = root.apply("F32");
    noBits = root.apply("WNil");
    bit = root.apply("WCon");
    no = root.apply("False");
    yes = root.apply("True");
    noText = root.apply("SNil");
    text = root.apply("SCon");
    character = root.apply("Chr");
    less = root.apply("LT");
    same = root.apply("EQ");
    greater = root.apply("GT");
    tuple = root.apply("Tuple");
    this.standardTypes = standardTypes;
  }

  /** The outermost constructor of a weak head normal form, with its fields; null if it has none. */
  public Value.Construction open(Value value) {
    if (value instanceof Value.Construction construction) {
      return construction;
    }
    if (value instanceof Value.Natural n) {
      return n.count.isZero() ? zero.of() : successor.of(n.less(Nat.ONE));
    }
    if (value instanceof Value.Word word) {
      return (word.isFloat ? f32 : u32).of(new Value.Bits(Integer.SIZE, word.bits));
    }
    if (value instanceof Value.Bits cells) {
      return cells.width == 0
          ? noBits.of()
          : bit.of(bool((cells.bits & 1) == 1), new Value.Bits(cells.width - 1, cells.bits >>> 1));
    }
    if (value instanceof Value.Text string) {
      return string.start == string.codes.length
          ? noText.of()
          : text.of(character.of(new Value.Word(false, string.codes[string.start])),
              new Value.Text(string.codes, string.start + 1));
    }
    return null;
  }

  public Value bool(boolean truth) {
    return (truth ? yes : no).of();
  }

  /** Whether a literal is known to have a type without being opened. A type's name proves nothing. */
  boolean hasType(Value literal, Value.Instance type) {
    return standardTypes.contains(type.datatype) && type.has(open(literal).constructor);
  }

  /** A text that two literals of the source share exactly when they are the same. */
  public static String spelling(Value literal) {
    if (literal instanceof Value.Natural natural) {
      return natural.count + "n";
    }
    if (literal instanceof Value.Word word) {
      return (word.isFloat ? "f" : "u") + word.bits;
    }
    return Arrays.toString(((Value.Text) literal).codes);
  }
}
