package dev.rebend.grammar;

import dev.rebend.source.Span;
import java.util.List;

/** A term or a body as it is written. Patterns are terms too. Parentheses around a term leave no node. */
public sealed interface Expr {
  Span span();

  /** The name that this is, apart from any {@code +}, {@code ()} or {@code (… : T)} around it, or null. */
  default Name bareName() {
    Expr bare = this;
    while (true) {
      if (bare instanceof Marked marked) {
        bare = marked.operand;
      } else if (bare instanceof Typed typed) {
        bare = typed.term;
      } else if (bare instanceof Call call && call.arguments.isEmpty()) {
        bare = call.head;
      } else {
        return bare instanceof Name name ? name : null;
      }
    }
  }

  record Name(Span span, String text) implements Expr {}

  /** {@code +x} or {@code +D<…>}: which of the two it is depends on what has been declared (T9). */
  record Marked(Span span, Expr operand) implements Expr {}

  record NatLiteral(Span span, long value) implements Expr {
    /** L3: the same for a {@code U32}. */
    public static final long LARGEST = 0xFFFF_FFFFL;
  }

  record U32Literal(Span span, int bits) implements Expr {}

  record F32Literal(Span span, int bits) implements Expr {}

  record CharLiteral(Span span, int code) implements Expr {}

  record StringLiteral(Span span, int[] codes) implements Expr {}

  /** {@code 3n+t}. */
  record Successor(Span span, long count, Expr rest) implements Expr {}

  /** {@code Kind(q)}; also {@code Type} and {@code Data}. */
  record Kind(Span span, Expr quantity) implements Expr {}

  record QuantType(Span span) implements Expr {}

  /** {@code &0}, {@code &1} or {@code &2}. */
  record QuantityLiteral(Span span, int uses) implements Expr {}

  record FunctionType(Span span, Parameter parameter, Expr result) implements Expr {}

  record ExistsType(Span span, Parameter witness, Expr result) implements Expr {}

  /** The binder has a {@link #bareName}, as have an instance's datatype, an arm's constructor and a rewrite's name. */
  record Lambda(Span span, Expr binder, Expr body) implements Expr {}

  /** The first {@code tildes} arguments are written {@code ~a}. */
  record Call(Span span, Expr head, List<Expr> arguments, int tildes, boolean bang) implements Expr {}

  record Instance(Span span, Expr datatype, List<Expr> arguments) implements Expr {}

  record Construct(Span span, Name constructor, List<Expr> fields) implements Expr {}

  /** {@code \{C: h; rest}}; the rest is null when it is left out. */
  record Matcher(Span span, List<Arm> arms, Expr rest) implements Expr {}

  record Arm(Expr constructor, Expr handler) {}

  record Equation(Span span, boolean negated, Expr left, Expr right, Expr type) implements Expr {}

  record Reflexivity(Span span) implements Expr {}

  /** {@code %name@evidence : motive; body}; the name may be null. The span ends with the motive. */
  record Rewrite(Span span, Expr name, Expr evidence, Expr motive, Expr body) implements Expr {}

  record Annotation(Span span, Expr term, Expr type) implements Expr {}

  /** A let or a match in parentheses, where no variable is pending. */
  record Group(Span span, Expr body) implements Expr {}

  /** {@code (term : T)}, which only names the type of operators (T5, T6). */
  record Typed(Span span, Expr term, Expr type) implements Expr {}

  record Hole(Span span, String name) implements Expr {}

  record Tuple(Span span, Expr first, Expr rest) implements Expr {}

  record ListOf(Span span, List<Expr> items) implements Expr {}

  /** {@code [item : type*size]} if it is {@code counted}, else {@code [item : type^size]}. */
  record ArrayOf(Span span, Expr item, Expr type, boolean counted, Expr size) implements Expr {}

  /** {@code array[index]}, or {@code array[index] <- written} when that is not null. */
  record Index(Span span, Expr array, Expr index, Expr written) implements Expr {}

  record Infix(Span span, Operator operator, Expr left, Expr right) implements Expr {}

  record Do(Span span, Name monad, List<Expr> arguments, Step first) implements Expr {}

  /** The span is the head of the match, up to its colon. */
  record Match(Span span, List<Expr> scrutinees, List<Row> rows) implements Expr {}

  record Row(Span span, List<Expr> patterns, Expr body) {}

  /** One value for each target. The span ends with the last value. */
  record Let(Span span, boolean erased, List<Expr> targets, List<Expr> values, Expr body) implements Expr {}
}
