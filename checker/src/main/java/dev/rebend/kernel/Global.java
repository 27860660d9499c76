package dev.rebend.kernel;

import dev.rebend.source.Span;
import java.util.ArrayList;
import java.util.List;

/**
 * A top-level type, def or law. It exists from its first mention, which may come before its declaration (M6). The
 * loader fills it in; during checking only {@link #fail} changes it.
 */
public final class Global {
  /** What the name was declared as. {@code BROKEN} is a declaration that could not be read. */
  public enum Form { UNDECLARED, BROKEN, DATATYPE, DEF, LAW }

  private final String name;
  private final int hash;
  private final List<Constructor> constructors = new ArrayList<>(0);
  private final Origin origin;
  private Form form = Form.UNDECLARED;
  private Span span;
  private Term type;
  private Term body;
  private Value value = new Value.Constant(this);
  private int arity;
  private int templateCount;
  private int bodyPosition = Integer.MAX_VALUE;
  private boolean unsafe;
  private boolean foreign;
  private NativeOperation nativeOperation;
  private volatile boolean failed;

  public Global(String name, Origin origin) {
    this.name = name;
    this.origin = origin;
    this.hash = 31 * name.hashCode() + origin.path().hashCode();
  }

  /** For a datatype, the type is its parameters before its kind. For a law, the arity holds until it is filled. */
  public void declare(Form declared, Span nameSpan, Term declaredType, int parameters, int templates) {
    form = declared;
    span = nameSpan;
    type = declaredType;
    arity = parameters;
    templateCount = templates;
    if (declared == Form.DATATYPE) {
      value = new Value.Instance(this, Value.NONE);
    }
  }

  /** Gives a def its body, or fills a law. A null body makes it foreign. */
  public void define(Term caseTree, int parameters, int position, boolean markedUnsafe) {
    body = caseTree;
    foreign = caseTree == null;
    arity = parameters;
    bodyPosition = position;
    unsafe = markedUnsafe;
  }

  /** Only for a def that is identical to the embedded prelude's, with all that it reaches. */
  public void computeNatively(NativeOperation operation) {
    nativeOperation = operation;
  }

  /** From now on the body does not unfold. */
  public void fail() {
    failed = true;
  }

  public boolean hasFailed() {
    return failed;
  }

  /** E2, C2: whether the body stands before a position in the order of checking. */
  public boolean isDefinedBefore(int position) {
    return bodyPosition < position;
  }

  public boolean unfoldsAt(int position) {
    return body != null && isDefinedBefore(position) && !failed;
  }

  /** A trusted law without a fill. */
  public boolean isPrimitive() {
    return origin.trusted() && lacksFill();
  }

  /** W6: any other law without a fill. */
  public boolean isOpenLaw() {
    return !origin.trusted() && lacksFill();
  }

  public boolean lacksFill() {
    return form == Form.LAW && !isDefinedBefore(Integer.MAX_VALUE);
  }

  @Override
  public boolean equals(Object other) {
    return this == other;
  }

  /** Cheaper than an identity hash before the optimising compiler has run, and the same in every run. */
  @Override
  public int hashCode() {
    return hash;
  }

  public String name() {
    return name;
  }

  public Origin origin() {
    return origin;
  }

  public Form form() {
    return form;
  }

  public Span span() {
    return span;
  }

  /** Null while the name is undeclared or broken. */
  public Term type() {
    return type;
  }

  /** Null for a datatype, a foreign def and an unfilled law. */
  public Term body() {
    return body;
  }

  public int arity() {
    return arity;
  }

  public int templateCount() {
    return templateCount;
  }

  public boolean isUnsafe() {
    return unsafe;
  }

  public boolean isForeign() {
    return foreign;
  }

  /** Whether this is marked unsafe or is an untrusted foreign def, whatever it mentions. */
  public boolean isUnsafeItself() {
    return unsafe || (foreign && !origin().trusted());
  }

  public List<Constructor> constructors() {
    return constructors;
  }

  /** A datatype without its arguments, or the head of a call. */
  public Value value() {
    return value;
  }

  NativeOperation nativeOperation() {
    return nativeOperation;
  }
}
