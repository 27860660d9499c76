package dev.rebend.kernel;

import dev.rebend.numeric.Nat;
import java.util.BitSet;

/**
 * What terms evaluate to. A {@link Lazy} value may still reduce; all others are weak head normal forms. Values with
 * parts belong to the one {@link Evaluator} that made them, and so to one declaration and one thread.
 */
@SuppressWarnings("ClassInitializationDeadlock") // Loading any Global initialises it, before checking goes parallel.
public abstract sealed class Value {
  public static final Value[] NONE = {};
  public static final Value QUANT = new Atom();
  public static final Value REFLEXIVITY = new Atom();
  /** The head of {@code p <&> q}. */
  public static final Value MINIMUM = new Atom();
  static final Value ZERO = new QuantityLiteral(Quantity.ERASED);
  static final Value ONE = new QuantityLiteral(Quantity.AFFINE);
  static final Value TWO = new QuantityLiteral(Quantity.REUSABLE);
  private static final Value[] QUANTITIES = {ZERO, ONE, TWO};
  public static final Kind TYPE = new Kind(ONE);
  public static final Kind DATA = new Kind(TWO);

  /** Conversion's memory: a value that this one is equal to, and one that it differs from while defs stay folded. */
  Value equal;
  Value differsFolded;

  public static Value of(Quantity quantity) {
    return QUANTITIES[quantity.digit()];
  }

  /** The weak head normal form if that needs no more work, else null. */
  public final Value known() {
    return this instanceof Lazy lazy ? lazy.result : this;
  }

  /** Reduced at most once. One that is stuck is its own result. */
  public abstract static sealed class Lazy extends Value {
    Value result;
  }

  /** A term that has not been evaluated. One that is not kept lets go of its source once it has a result. */
  public static final class Thunk extends Lazy {
    final boolean kept;
    Term term;
    Environment environment;
    Value folded;

    Thunk(Term term, Environment environment, boolean kept) {
      this.term = term;
      this.environment = environment;
      this.kept = kept;
    }
  }

  /** A call in its folded form, glued to what it unfolds to. A def without arguments is an application too. */
  public static final class Application extends Lazy {
    public final Value head;
    public final Value[] arguments;

    public Application(Value head, Value[] arguments) {
      this.head = head;
      this.arguments = arguments;
    }
  }

  /** A variable, which is only ever equal to itself unless a let gave it a value (E1). */
  public static final class Variable extends Lazy {
    public final String name;
    public final Value type;
    public final Value value;
    public final Quantity quantity;
    /** How many binders stand outside this one. Negative for a template's opaque constant (P1). */
    public final int level;

    Variable(String name, Value type, Value value, Quantity quantity, int level) {
      this.name = name;
      this.type = type;
      this.value = value;
      this.quantity = quantity;
      this.level = level;
      this.result = value == null ? this : null;
    }

    /** A variable to look under a binder with. */
    public static Variable fresh(String name, Value type) {
      return new Variable(name, type, null, Quantity.ERASED, 0);
    }
  }

  /** A value that replay chooses when evaluation first asks for it. Checking has none. */
  public abstract static non-sealed class Supplied extends Lazy {
    /** The destination is the outermost value being reduced whose result this one's will be. */
    protected abstract Value supply(Value destination);
  }

  /** A function that replay computes itself. Checking has none. */
  public abstract static non-sealed class StandIn extends Value {
    protected abstract Value apply(Value argument);
  }

  /** The head of a call of a def or law. */
  public static final class Constant extends Value {
    public final Global global;

    Constant(Global global) {
      this.global = global;
    }
  }

  public static final class Lambda extends Value {
    public final String name;
    public final Term body;
    public final Environment environment;

    public Lambda(String name, Term body, Environment environment) {
      this.name = name;
      this.body = body;
      this.environment = environment;
    }
  }

  /** {@code \{…}}. The match is null for {@code \{}}. */
  public static final class Matcher extends Value {
    public final Term.Match match;
    public final Environment environment;

    Matcher(Term.Match match, Environment environment) {
      this.match = match;
      this.environment = environment;
    }
  }

  /** The head of a rewrite, whose first argument is the evidence. */
  public static final class Rewriter extends Value {
    public final Term.Rewrite rewrite;
    public final Environment environment;

    Rewriter(Term.Rewrite rewrite, Environment environment) {
      this.rewrite = rewrite;
      this.environment = environment;
    }
  }

  public static final class FunctionType extends Value {
    public final Quantity quantity;
    public final String name;
    public final Value domain;
    public final Term codomain;
    public final Environment environment;

    FunctionType(Quantity quantity, String name, Value domain, Term codomain, Environment environment) {
      this.quantity = quantity;
      this.name = name;
      this.domain = domain;
      this.codomain = codomain;
      this.environment = environment;
    }

    public FunctionType withDomain(Value narrowed) {
      return new FunctionType(quantity, name, narrowed, codomain, environment);
    }
  }

  /** A datatype at its parameters, less the constructors that a match has ruled out (C11). */
  public static final class Instance extends Value {
    private static final BitSet NOTHING = new BitSet();

    public final Global datatype;
    public final Value[] arguments;
    final BitSet removed;

    Instance(Global datatype, Value[] arguments) {
      this(datatype, arguments, NOTHING);
    }

    private Instance(Global datatype, Value[] arguments, BitSet removed) {
      this.datatype = datatype;
      this.arguments = arguments;
      this.removed = removed;
    }

    /** An instance from a faulty declaration has none, as the types of its fields would name missing parameters. */
    public boolean has(Constructor constructor) {
      return constructor.datatype() == datatype && !removed.get(constructor.index())
          && datatype.form() == Global.Form.DATATYPE && arguments.length == datatype.arity();
    }

    public boolean isEmpty() {
      return removed.cardinality() == datatype.constructors().size();
    }

    Instance without(Constructor constructor) {
      BitSet more = new BitSet();
      more.or(removed);
      more.set(constructor.index());
      return new Instance(datatype, arguments, more);
    }

    /** V6: this type with the constructors put back that another still has. */
    public Instance widenedTowards(Instance other) {
      if (removed.isEmpty()) {
        return this;
      }
      BitSet both = (BitSet) removed.clone();
      both.and(other.removed);
      return new Instance(datatype, arguments, both);
    }
  }

  public static final class Construction extends Value {
    public final Constructor constructor;
    public final Value[] fields;

    Construction(Constructor constructor, Value[] fields) {
      this.constructor = constructor;
      this.fields = fields;
    }
  }

  /** {@code count} successors around {@code rest}, or around zero if that is null. A rest has a positive count. */
  public static final class Natural extends Value {
    public final Nat count;
    public final Value rest;

    public Natural(Nat count, Value rest) {
      this.count = count;
      this.rest = rest;
    }

    /** The same for any count: no successors around a rest are that rest. */
    static Value plus(Nat count, Value rest) {
      return count.isZero() && rest != null ? rest : new Natural(count, rest);
    }

    /** Takes off some of the successors. */
    public Value less(Nat taken) {
      return plus(count.sub(taken), rest);
    }
  }

  /** A closed {@code U32} or {@code F32}. */
  public static final class Word extends Value {
    public final boolean isFloat;
    public final int bits;

    public Word(boolean isFloat, int bits) {
      this.isFloat = isFloat;
      this.bits = bits;
    }
  }

  /** {@code width} closed {@code WCon} cells, the lowest bit first. Higher bits are zero. */
  public static final class Bits extends Value {
    public final int width;
    public final int bits;

    public Bits(int width, int bits) {
      this.width = width;
      this.bits = bits;
    }
  }

  /** The closed string of the codes from {@code start} on. */
  public static final class Text extends Value {
    public final int[] codes;
    public final int start;

    public Text(int[] codes, int start) {
      this.codes = codes;
      this.start = start;
    }
  }

  public static final class Equation extends Value {
    public final Value left;
    public final Value right;
    public final Value type;

    public Equation(Value left, Value right, Value type) {
      this.left = left;
      this.right = right;
      this.type = type;
    }
  }

  public static final class Kind extends Value {
    public final Value quantity;

    Kind(Value quantity) {
      this.quantity = quantity;
    }
  }

  public static final class QuantityLiteral extends Value {
    public final Quantity quantity;

    private QuantityLiteral(Quantity quantity) {
      this.quantity = quantity;
    }
  }

  public static final class Hole extends Value {
    public final String name;

    Hole(String name) {
      this.name = name;
    }
  }

  /** One of the constants above, told apart by identity. */
  public static final class Atom extends Value {
    private Atom() {}
  }
}
