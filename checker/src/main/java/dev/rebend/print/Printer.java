package dev.rebend.print;

import dev.rebend.kernel.Budget;
import dev.rebend.kernel.Constructor;
import dev.rebend.kernel.Evaluator;
import dev.rebend.kernel.Quantity;
import dev.rebend.kernel.Term;
import dev.rebend.kernel.Value;
import dev.rebend.numeric.F32Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Section 13: values as Bend source, on one line. */
public final class Printer {
  /** How far values are reduced, and how they are written. */
  public enum Style {
    /** No def is unfolded, and let-bound variables keep their names: for messages. */
    FOLDED,
    /** The normal form, as section 13 writes it. */
    NORMAL,
    /** The normal form, as a term that reads back to the same value. */
    SOURCE
  }

  /** A function that replay computes, and can describe. */
  public interface Described {
    Value description();
  }

  /** Where a value stands: lambdas need parentheses outside {@code FREE}, and operators too in {@code TIGHT}. */
  private enum Place { FREE, OPERAND, TIGHT }

  private static final class TooLong extends RuntimeException {
    private static final long serialVersionUID = 1;

    TooLong() {
      super(null, null, false, false);
    }
  }

  private static final long STEPS_PER_CHARACTER = 2_000;
  private static final int LONGEST_SHOWN_NUMBER_BITS = 4096;

  private final Evaluator evaluator;
  private final Spelling spelling;
  private final Style style;
  private final DataViews data;
  private final List<Value.Variable> binders;
  private final StringBuilder text = new StringBuilder();
  private int maxLength;

  /** {@code context} are the variables that are bound around the values, outermost first. */
  public Printer(Evaluator evaluator, Spelling spelling, Style style, List<Value.Variable> context) {
    this.evaluator = evaluator;
    this.spelling = spelling;
    this.style = style;
    this.data = new DataViews(evaluator, this::view);
    this.binders = new ArrayList<>(context);
  }

  /** The whole value. Throws {@link Budget.Exhausted} if it is too large or has no normal form. */
  public String print(Value value) {
    text.setLength(0);
    maxLength = Integer.MAX_VALUE;
    write(value, Place.FREE);
    return text.toString();
  }

  /** At most about {@code length} characters, with bounded work. What is left out is marked {@code …}. */
  public String abridge(Value value, int length) {
    text.setLength(0);
    maxLength = length;
    int depth = binders.size();
    boolean whole;
    try {
      whole = evaluator.budget().aside(STEPS_PER_CHARACTER * length, () -> write(value, Place.FREE));
    } catch (TooLong cut) {
      whole = false;
    }
    binders.subList(depth, binders.size()).clear();
    if (text.length() > length) {
      text.setLength(Character.isLowSurrogate(text.charAt(length)) ? length - 1 : length);
      whole = false;
    }
    return whole ? text.toString() : text + "…";
  }

  private Value view(Value value) {
    if (value instanceof Value.Supplied && value.known() != null) {
      return value.known();
    }
    return style != Style.FOLDED ? evaluator.head(value)
        : value instanceof Value.Variable ? value : evaluator.fold(value);
  }

  private void write(Value delayed, Place place) {
    if (text.length() > maxLength) {
      throw new TooLong();
    }
    evaluator.budget().spend(Budget.NODE_COST);
    evaluator.budget().descend();
    Value value = view(delayed);
    if (value instanceof Value.Variable variable) {
      variable(variable);
    } else if (value instanceof Value.Application call) {
      application(call, place);
    } else if (value instanceof Value.Lambda lambda) {
      boolean open = openIf(place != Place.FREE);
      text.append(lambda.name).append(" => ");
      write(evaluator.apply(lambda, bind(lambda.name)), Place.FREE);
      binders.removeLast();
      closeIf(open);
    } else if (value instanceof Value.FunctionType type) {
      functionType(type, place);
    } else if (value instanceof Value.Instance instance) {
      instance(instance);
    } else if (value instanceof Value.Equation equation) {
      write("{", equation.left, Place.OPERAND);
      write(" == ", equation.right, Place.OPERAND);
      write(" : ", equation.type, Place.OPERAND);
      text.append('}');
    } else if (value instanceof Value.Matcher matcher) {
      matcher(matcher);
    } else if (value instanceof Described described) {
      write(described.description(), place);
    } else if (evaluator.literals().open(value) instanceof Value.Construction built) {
      data(value, built, place);
    } else {
      atom(value);
    }
    evaluator.budget().ascend();
  }

  private void write(String before, Value value, Place place) {
    text.append(before);
    write(value, place);
  }

  private void atom(Value value) {
    if (value instanceof Value.Kind kind) {
      Value quantity = view(kind.quantity);
      if (quantity == Value.of(Quantity.AFFINE) || quantity == Value.of(Quantity.REUSABLE)) {
        text.append(quantity == Value.of(Quantity.AFFINE) ? "Type" : "Data");
      } else {
        items("Kind(", List.of(quantity), ")");
      }
    } else if (value instanceof Value.QuantityLiteral literal) {
      text.append('&').append(literal.quantity.digit());
    } else if (value instanceof Value.Hole hole) {
      text.append('?').append(hole.name);
    } else if (value instanceof Value.Constant constant) {
      text.append(spelling.of(constant.global));
    } else {
      text.append(value == Value.REFLEXIVITY ? "{==}" : value == Value.QUANT ? "Quant" : "…");
    }
  }

  /** A shadowed variable is {@code x^k}, where {@code k} counts the binders outside its own. */
  private void variable(Value.Variable variable) {
    text.append(variable.name);
    boolean shadowed = false;
    for (int level = binders.size() - 1; level >= 0; level--) {
      if (binders.get(level) == variable) {
        text.append(shadowed ? "^" + level : "");
        return;
      }
      shadowed |= binders.get(level).name.equals(variable.name) && !variable.name.equals("_");
    }
  }

  private void application(Value.Application call, Place place) {
    List<Value> arguments = Arrays.asList(call.arguments);
    String operator = call.head == Value.MINIMUM ? " <&> " : typeOperator(call);
    if (operator != null) {
      boolean open = openIf(place == Place.TIGHT || (call.head != Value.MINIMUM && startsTypeArguments()));
      write(arguments.get(0), Place.TIGHT);
      write(operator, arguments.get(1), Place.TIGHT);
      closeIf(open);
      return;
    }
    if (call.head instanceof Value.Rewriter rewriter) {
      rewrite(rewriter, arguments.getFirst(), place != Place.FREE || arguments.size() > 1);
      arguments = arguments.subList(1, arguments.size());
    } else {
      write(call.head, Place.TIGHT);
    }
    if (!arguments.isEmpty()) {
      items("(", arguments, ")");
    }
  }

  /** Messages write {@code Pair} and {@code Or} as people do. */
  private String typeOperator(Value.Application call) {
    if (style == Style.FOLDED && call.arguments.length == 2 && call.head instanceof Value.Constant constant
        && constant.global.origin().isRoot()) {
      return constant.global.name().equals("Pair") ? " & " : constant.global.name().equals("Or") ? " | " : null;
    }
    return null;
  }

  private void rewrite(Value.Rewriter rewriter, Value evidence, boolean parenthesised) {
    Term.Rewrite rewrite = rewriter.rewrite;
    openIf(parenthesised);
    write(rewrite.name().equals("_") ? "%" : "%" + rewrite.name() + "@", evidence, Place.OPERAND);
    write(" : ", evaluator.motive(rewrite, rewriter.environment, bind("_"), bind(rewrite.name())), Place.OPERAND);
    binders.removeLast();
    binders.removeLast();
    write("; ", evaluator.delay(rewrite.body(), rewriter.environment), Place.FREE);
    closeIf(parenthesised);
  }

  private void functionType(Value.FunctionType type, Place place) {
    boolean isArrow = style == Style.FOLDED && type.quantity == Quantity.AFFINE && type.name.equals("_");
    boolean open = openIf(place == Place.TIGHT || (isArrow && startsTypeArguments()));
    if (isArrow) {
      write(type.domain, Place.TIGHT);
    } else {
      String mark = type.quantity == Quantity.ERASED ? "-" : type.quantity == Quantity.REUSABLE ? "+" : "";
      write("@" + mark + type.name + (style == Style.FOLDED ? ": " : ":"), type.domain, Place.TIGHT);
    }
    write(" -> ", evaluator.codomain(type, bind(type.name)), Place.OPERAND);
    binders.removeLast();
    closeIf(open);
  }

  private void instance(Value.Instance instance) {
    text.append(spelling.of(instance.datatype));
    if (instance.arguments.length > 0) {
      items("<", Arrays.asList(instance.arguments), ">");
    }
    for (Constructor constructor : instance.datatype.constructors()) {
      if (!instance.has(constructor) && text.length() <= maxLength) {
        text.append(" - ").append(spelling.of(constructor)).append("{}");
      }
    }
  }

  private void matcher(Value.Matcher first) {
    text.append("\\{");
    Value rest = first;
    String separator = "";
    while (rest instanceof Value.Matcher matcher && matcher.match != null) {
      write(separator + spelling.of(matcher.match.constructor()) + ": ",
          evaluator.delay(matcher.match.hit(), matcher.environment), Place.OPERAND);
      rest = view(evaluator.delay(matcher.match.miss(), matcher.environment));
      separator = "; ";
    }
    if (!(rest instanceof Value.Matcher)) {
      write(separator, rest, Place.OPERAND);
    }
    text.append('}');
  }

  /** Closed numbers, characters, strings, lists and tuples print as literals, and an array as its slots. */
  private void data(Value value, Value.Construction built, Place place) {
    boolean written = built.constructor.origin().isRoot() && switch (built.constructor.name()) {
      case "Zero", "Succ" -> natural(data.natural(value), place);
      case "U32", "F32" -> word(data.word(value));
      case "Chr" -> data.character(value) instanceof Value.Word code && quoted('\'', code.bits);
      case "SNil", "SCon" -> data.text(value) instanceof int[] codes && quoted('"', codes);
      case "Nil", "Con" -> list(value, place);
      case "Tuple" -> tuple(data.chain(value, "Tuple"));
      case "ALeaf", "ANode" -> style == Style.NORMAL && slots(value);
      default -> false;
    };
    if (!written) {
      items(spelling.of(built.constructor) + "{", Arrays.asList(built.fields), "}");
    }
  }

  private boolean natural(Value.Natural number, Place place) {
    if (number.rest != null && number.count.isZero()) {
      return false;
    }
    boolean open = openIf(number.rest != null && place == Place.TIGHT);
    if (maxLength < Integer.MAX_VALUE && number.count.bitLength() > LONGEST_SHOWN_NUMBER_BITS) {
      text.append("(a number of ").append(number.count.bitLength()).append(" bits)");
    } else {
      text.append(
          style == Style.SOURCE && number.rest == null ? LiteralText.naturalTerm(number.count) : number.count + "n");
    }
    if (number.rest != null) {
      write("+", number.rest, Place.OPERAND);
    }
    closeIf(open);
    return true;
  }

  private boolean word(Value.Word word) {
    if (word != null) {
      text.append(!word.isFloat ? Integer.toUnsignedString(word.bits)
          : style == Style.SOURCE ? LiteralText.floatTerm(word.bits) : F32Text.literal(word.bits));
    }
    return word != null;
  }

  private boolean quoted(char quote, int... codes) {
    text.append(quote);
    for (int code : codes) {
      LiteralText.appendCharacter(text, code, quote);
    }
    text.append(quote);
    return true;
  }

  private boolean list(Value value, Place place) {
    DataViews.Chain chain = data.chain(value, "Con");
    if (data.fieldsOf(chain.end(), "Nil", 0) != null) {
      items("[", chain.items(), "]");
      return true;
    }
    if (!chain.items().isEmpty()) {
      boolean open = openIf(place == Place.TIGHT);
      for (Value item : chain.items()) {
        write(item, Place.TIGHT);
        text.append(" <> ");
      }
      write(chain.end(), Place.OPERAND);
      closeIf(open);
    }
    return !chain.items().isEmpty();
  }

  private boolean tuple(DataViews.Chain chain) {
    if (!chain.items().isEmpty()) {
      chain.items().add(chain.end());
      items("(", chain.items(), ")");
    }
    return !chain.items().isEmpty();
  }

  private boolean slots(Value array) {
    List<Value> slots = new ArrayList<>();
    boolean whole = data.addSlots(array, slots);
    if (whole) {
      items("[", slots, "]");
    }
    return whole;
  }

  private void items(String open, List<Value> items, String close) {
    text.append(open);
    for (int i = 0; i < items.size(); i++) {
      write(i == 0 ? "" : ", ", items.get(i), Place.FREE);
    }
    text.append(close);
  }

  /** T7: a compound first type argument needs parentheses. */
  private boolean startsTypeArguments() {
    return !text.isEmpty() && text.charAt(text.length() - 1) == '<';
  }

  private Value.Variable bind(String name) {
    binders.add(Value.Variable.fresh(name, null));
    return binders.getLast();
  }

  private boolean openIf(boolean needed) {
    text.append(needed ? "(" : "");
    return needed;
  }

  private void closeIf(boolean opened) {
    text.append(opened ? ")" : "");
  }
}
