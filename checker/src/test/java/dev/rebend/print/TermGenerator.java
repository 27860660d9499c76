package dev.rebend.print;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;

/** Writes random well-typed terms over Base, with constructors spelled out where the printer would use sugar. */
final class TermGenerator {
  /** A type, with its name or operator in {@code form}. */
  private record Type(String form, Type first, Type second) {
    @Override
    public String toString() {
      return first == null ? form
          : second == null ? form + "<&1, " + first + ">" : "(" + first + " " + form + " " + second + ")";
    }
  }

  private record Variable(String name, Type type) {}

  private static final Type NAT = new Type("Nat", null, null);
  private static final Type CHAR = new Type("Char", null, null);
  private static final Type QUANT = new Type("Quant", null, null);
  private static final int[] CODES = {0, 9, 10, 13, 31, ' ', '"', '\'', '\\', '#', 'a', 127, 0xE9, 0x2028, 0xD83D,
      0xDE00, 0xFEFF, 0x1F600, 0x110000, -1};

  private final Random random;
  private final List<Variable> scope = new ArrayList<>();

  TermGenerator(Random random) {
    this.random = random;
  }

  /** An equation is dead code, so its sides may use their variables freely. */
  String equation() {
    Type type = type(3);
    return "{" + term(type, 4) + " == " + term(type, 4) + " : " + type + "}";
  }

  private Type type(int depth) {
    return switch (depth == 0 ? 0 : random.nextInt(5)) {
      case 0 -> new Type(oneOf("Nat", "Nat", "U32", "F32", "Char", "String", "Bool", "Type", "Quant"), null, null);
      case 1 -> new Type(oneOf("List", "Maybe"), type(depth - 1), null);
      case 2 -> new Type(oneOf("&", "|"), type(depth - 1), type(depth - 1));
      default -> new Type("->", type(depth - 1), type(depth - 1));
    };
  }

  private String term(Type type, int depth) {
    for (Variable variable : List.copyOf(scope)) {
      if (variable.type.equals(type) && random.nextBoolean()) {
        return variable.name;
      }
      if (depth > 0 && variable.type.form.equals("->") && variable.type.second.equals(type) && random.nextBoolean()) {
        return variable.name + "(" + term(variable.type.first, depth - 1) + ")";
      }
    }
    boolean stops = depth <= 0 || random.nextInt(3) == 0;
    int inner = depth - 1;
    return switch (type.form) {
      case "Nat" -> stops ? oneOf("Zero{}", "7n", "30n") : random.nextBoolean() ? "Succ{" + term(NAT, inner) + "}"
          : "Nat.add(" + term(NAT, inner) + ", " + term(NAT, inner) + ")";
      case "U32" -> Integer.toUnsignedString(random.nextInt() >> random.nextInt(32));
      case "F32" -> Float.toString(Float.intBitsToFloat(random.nextInt(0x7F80_0000) >> (8 * random.nextInt(2))));
      case "Char" -> "Chr{" + Integer.toUnsignedString(CODES[random.nextInt(CODES.length)]) + "}";
      case "String" -> stops ? "SNil{}" : "SCon{" + term(CHAR, inner) + ", " + term(type, inner) + "}";
      case "Bool" -> stops ? oneOf("True{}", "False{}") : "Bool.not(" + term(type, inner) + ")";
      case "Quant" -> stops ? oneOf("&0", "&1", "&2") : "(" + term(type, inner) + " <&> " + term(type, inner) + ")";
      case "Type" -> stops ? type(1).toString() : typeTerm(type, inner);
      case "List" -> stops ? "Nil{}" : "Con{" + term(type.first, inner) + ", " + term(type, inner) + "}";
      case "Maybe" -> stops ? "None{}" : "Some{" + term(type.first, inner) + "}";
      case "&" -> "Tuple{" + term(type.first, inner) + ", " + term(type.second, inner) + "}";
      case "|" -> stops ? "Inl{" + term(type.first, inner) + "}" : "Inr{" + term(type.second, inner) + "}";
      default -> function(type, inner);
    };
  }

  private String function(Type type, int depth) {
    if (type.first.form.equals("Bool") && random.nextBoolean()) {
      return "\\{True: " + term(type.second, depth) + "; False: " + term(type.second, depth) + "}";
    }
    return "(" + nextName() + " => " + under(type.first, () -> term(type.second, depth)) + ")";
  }

  private String typeTerm(Type universe, int depth) {
    Type type = type(1);
    Supplier<String> result = () -> term(universe, depth);
    return switch (random.nextInt(5)) {
      case 0 -> "(@" + oneOf("", "-") + nextName() + ": " + type + " -> " + under(type, result) + ")";
      case 1 -> "(@+" + nextName() + ": Nat -> " + under(NAT, result) + ")";
      case 2 -> "(&" + nextName() + ": " + type + " -> " + under(type, result) + ")";
      case 3 -> "Kind(" + term(QUANT, depth) + ")";
      default -> "{" + term(type, depth) + oneOf(" == ", " != ") + term(type, depth) + " : " + type + "}";
    };
  }

  /** No variable is shadowed, as {@code x^k} is for people and does not read back. */
  private String nextName() {
    return "x" + scope.size();
  }

  private String under(Type type, Supplier<String> body) {
    scope.add(new Variable(nextName(), type));
    String text = body.get();
    scope.removeLast();
    return text;
  }

  private String oneOf(String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
