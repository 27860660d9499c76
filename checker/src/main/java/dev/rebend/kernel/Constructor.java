package dev.rebend.kernel;

import dev.rebend.source.Span;
import java.util.List;

/** A constructor. Like a {@link Global}, it exists from its first mention. */
public final class Constructor {
  /** The type stands under the datatype's parameters and the earlier fields. */
  public record Field(Span span, String name, Quantity quantity, Term type) {}

  private final String name;
  private final Value.Construction withoutFields = new Value.Construction(this, Value.NONE);
  private final Term[] armTypes = new Term[Quantity.values().length];
  private final Origin origin;
  private Global datatype;
  private int index;
  private List<Field> fields = List.of();

  public Constructor(String name, Origin origin) {
    this.name = name;
    this.origin = origin;
  }

  public void declare(Global owner, List<Field> declaredFields) {
    datatype = owner;
    index = owner.constructors().size();
    fields = declaredFields;
    owner.constructors().add(this);
  }

  public String name() {
    return name;
  }

  public Origin origin() {
    return origin;
  }

  /** Null while the constructor is undeclared. */
  public Global datatype() {
    return datatype;
  }

  public int index() {
    return index;
  }

  public List<Field> fields() {
    return fields;
  }

  public Value.Construction of(Value... values) {
    return values.length == 0 ? withoutFields : new Value.Construction(this, values);
  }

  /**
   * C11: the type of this constructor's arm, {@code @fields… -> P(C{fields…})}, when the scrutinee has the given
   * quantity. Its free variables are {@code P} and then the datatype's parameters.
   */
  public Term armType(Quantity scrutinee) {
    Term cached = armTypes[scrutinee.digit()];
    if (cached != null) {
      return cached;
    }
    Span span = datatype.span();
    Term[] variables = new Term[fields.size()];
    for (int i = 0; i < variables.length; i++) {
      variables[i] = new Term.Variable(span, variables.length - 1 - i);
    }
    Term type = new Term.Application(span, new Term.Variable(span, variables.length + datatype.arity()),
        new Term[] {new Term.Construct(span, this, variables)});
    for (Field field : fields.reversed()) {
      boolean inherits = field.quantity() == Quantity.AFFINE || scrutinee == Quantity.ERASED;
      type = new Term.FunctionType(span, inherits ? scrutinee : field.quantity(), field.name(), field.type(), type);
    }
    armTypes[scrutinee.digit()] = type;
    return type;
  }
}
