package dev.rebend.load;

import dev.rebend.grammar.Expr;
import dev.rebend.grammar.Operator;
import dev.rebend.grammar.Parameter;
import dev.rebend.kernel.Budget;
import dev.rebend.kernel.Constructor;
import dev.rebend.kernel.Global;
import dev.rebend.kernel.Quantity;
import dev.rebend.kernel.Substitution;
import dev.rebend.kernel.Term;
import dev.rebend.kernel.Value;
import dev.rebend.numeric.Nat;
import dev.rebend.source.SourceError;
import dev.rebend.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/** Section 4: turns the terms of one declaration into core terms, resolving names and removing sugar. */
final class TermReader {
  /** T5: stands for a type that has no head name. */
  private static final String NAMELESS = "";
  private static final List<String> SPELLED_OPERATORS = List.of("Bool.and", "Bool.or", "String.append");

  final Resolver resolver;
  final Scope scope;
  final NameReader names;
  final BodyReader bodies;
  final Substitution substitution;
  final List<Span> stringsWithReturns = new ArrayList<>(0);
  private final Budget budget;
  private boolean skimming;

  TermReader(Resolver resolver, Budget budget) {
    this.resolver = resolver;
    this.budget = budget;
    this.scope = new Scope(budget);
    this.substitution = new Substitution(budget);
    this.names = new NameReader(this, budget);
    this.bodies = new BodyReader(this, new PatternReader(resolver, names, scope, budget), scope, budget);
  }

  Term read(Expr expr) {
    return read(expr, null);
  }

  /** T5: {@code operatorType} is the name of the type that reaches this term, or null. */
  Term read(Expr expr, String operatorType) {
    if (expr instanceof Expr.Name name) {
      Scope.Local local = scope.find(name.text());
      return local != null ? scope.mention(local, name.span()) : reference(name.text(), name.span());
    }
    budget.spend(Budget.NODE_COST);
    budget.descend();
    Term term = readCompound(expr, operatorType);
    budget.ascend();
    return term;
  }

  /** The commonest forms first. */
  private Term readCompound(Expr expr, String operatorType) {
    Span span = expr.span();
    if (expr instanceof Expr.Call call) {
      return call(call, operatorType);
    } else if (expr instanceof Expr.Construct e) {
      return new Term.Construct(span, constructor(e.constructor()), readAll(e.fields(), null));
    } else if (expr instanceof Expr.Instance instance) {
      return instance(span, names.topLevel(instance.datatype()), instance.arguments(), false);
    } else if (expr instanceof Expr.Equation e) {
      Term equation = new Term.Equation(span, read(e.left()), read(e.right()), read(e.type()));
      return e.negated() ? new Term.FunctionType(span, Quantity.AFFINE, "_", equation, sugar(span, "Empty")) : equation;
    } else if (expr instanceof Expr.Reflexivity) {
      return new Term.Reflexivity(span);
    } else if (expr instanceof Expr.QuantityLiteral literal) {
      return new Term.QuantityLiteral(span, Quantity.ofDigit(literal.uses()));
    } else if (expr instanceof Expr.Kind kind) {
      return new Term.Kind(span, read(kind.quantity()));
    } else if (expr instanceof Expr.Lambda lambda) {
      Pattern.Binder binder = names.binder(lambda.binder());
      return new Term.Lambda(binder.span(), binder.name(), binder.marked(), under(binder.name(), lambda.body()));
    } else if (expr instanceof Expr.Rewrite rewrite) {
      return rewrite(rewrite);
    } else if (expr instanceof Expr.Let || expr instanceof Expr.Match) {
      return bodies.inTerm(expr, operatorType);
    } else if (expr instanceof Expr.Group group) {
      return read(group.body(), operatorType);
    } else if (expr instanceof Expr.Infix infix) {
      return infix(infix, operatorType);
    } else if (expr instanceof Expr.Annotation annotation) {
      return new Term.Annotation(span, read(annotation.term()), read(annotation.type()));
    } else if (expr instanceof Expr.FunctionType type) {
      Parameter parameter = type.parameter();
      String name = parameter.name().text();
      return new Term.FunctionType(span, quantity(parameter), name, read(parameter.type()), under(name, type.result()));
    } else if (expr instanceof Expr.Matcher matcher) {
      return matcher(matcher);
    } else if (expr instanceof Expr.QuantType) {
      return new Term.QuantType(span);
    } else if (expr instanceof Expr.Hole hole) {
      return new Term.Hole(span, hole.name());
    }
    return readSugar(expr);
  }

  private Term readSugar(Expr expr) {
    Span span = expr.span();
    if (expr instanceof Expr.NatLiteral literal) {
      return natural(span, literal.value());
    } else if (expr instanceof Expr.U32Literal literal) {
      return new Term.Literal(span, new Value.Word(false, literal.bits()));
    } else if (expr instanceof Expr.F32Literal literal) {
      return new Term.Literal(span, new Value.Word(true, literal.bits()));
    } else if (expr instanceof Expr.StringLiteral literal) {
      budget.spend(literal.codes().length);
      if (span.text().contains("\r\n")) {
        stringsWithReturns.add(span);
      }
      return new Term.Literal(span, new Value.Text(literal.codes(), 0));
    } else if (expr instanceof Expr.CharLiteral literal) {
      return construct(span, resolver.rootConstructor("Chr"), read(new Expr.U32Literal(span, literal.code())));
    } else if (expr instanceof Expr.Successor successor) {
      return successor(successor);
    } else if (expr instanceof Expr.Tuple tuple) {
      return construct(span, resolver.sugarConstructor("Tuple"), read(tuple.first()), read(tuple.rest()));
    } else if (expr instanceof Expr.ListOf list) {
      return list(list);
    } else if (expr instanceof Expr.Typed typed) {
      skim(typed.type());
      return read(typed.term(), headName(typed.type()));
    } else if (expr instanceof Expr.ExistsType type) {
      return exists(span, type.witness().name().text(), read(type.witness().type()), type.result());
    } else if (expr instanceof Expr.Marked marked) {
      return marked(marked);
    } else if (expr instanceof Expr.ArrayOf array) {
      return sugar(span, "Array.new", read(array.type()), array.counted() ? depthOf(array.size()) : read(array.size()),
          read(array.item(), headName(array.type())));
    } else if (expr instanceof Expr.Index e) {
      return e.written() == null
          ? sugar(span, "Array.get", sugar(span, "U32"), read(e.array()), read(e.index(), "U32"))
          : sugar(span, "Array.set", sugar(span, "U32"), read(e.array()), read(e.index(), "U32"), read(e.written()));
    }
    return new DoBlockReader(this, (Expr.Do) expr).read();
  }

  /** Reads a term that is dropped at once. Its names and sugar must be in order, but nothing is made of it. */
  void skim(Expr expr) {
    boolean outer = skimming;
    skimming = true;
    read(expr);
    skimming = outer;
  }

  /** Reads a term in the scope of one more variable. */
  Term under(String name, Expr expr) {
    int mark = scope.mark();
    scope.introduce(name, expr.span());
    Term term = read(expr);
    scope.restore(mark);
    return term;
  }

  private Term[] readAll(List<Expr> exprs, String operatorType) {
    Term[] terms = exprs.isEmpty() ? Term.NONE : new Term[exprs.size()];
    for (int i = 0; i < terms.length; i++) {
      terms[i] = read(exprs.get(i), operatorType);
    }
    return terms;
  }

  Term reference(String name, Span span) {
    budget.spend(Budget.NODE_COST + name.length() / Budget.NODE_COST);
    return new Term.Reference(span, resolver.global(name, span));
  }

  /** T10, T12. */
  private Term call(Expr.Call call, String operatorType) {
    Term head = read(call.head(), call.head() instanceof Expr.Group ? null : operatorType);
    if (call.bang() || call.tildes() > 0) {
      checkMarks(call, head);
    }
    boolean isOperator = operatorType != null
        && (head instanceof Term.Application partial ? partial.head() : head) instanceof Term.Reference name
        && name.global().origin().isRoot() && SPELLED_OPERATORS.contains(name.global().name()) && !callsLambda(call);
    Term[] arguments = readAll(call.arguments(), isOperator ? operatorType : null);
    // Curried calls are merged, each by copying the arguments before it.
    budget.spend(head instanceof Term.Application earlier ? earlier.arguments().length / Budget.NODE_COST : 0);
    return skimming ? head : substitution.apply(call.span(), head, arguments);
  }

  /** T10: {@code !} and {@code ~} need the name as it is written, not as T12 leaves it. */
  private static void checkMarks(Expr.Call call, Term head) {
    Global callee = head instanceof Term.Reference name && call.head().bareName() != null ? name.global() : null;
    if (call.bang() && callee == null) {
      throw NameReader.misplacedBang(call);
    }
    int templates = callee == null ? 0 : callee.templateCount();
    if (call.tildes() > templates) {
      throw new SourceError("bad-tilde", call.arguments().get(templates).span(), templates == 0
          ? "`~` marks an argument of a template that is declared above, and this call is of none"
          : "this template has only " + templates + " `~` parameter(s)");
    }
  }

  /** T5: a call of a lambda spells out no operator, whatever T12 makes of it. */
  private boolean callsLambda(Expr.Call call) {
    Expr head = call;
    while (head instanceof Expr.Call || head instanceof Expr.Typed) {
      budget.spend(1);
      head = head instanceof Expr.Call inner ? inner.head() : ((Expr.Typed) head).term();
    }
    return head instanceof Expr.Lambda;
  }

  /** T1, T5. */
  private Term infix(Expr.Infix infix, String operatorType) {
    Span span = infix.span();
    Operator operator = infix.operator();
    if (operator == Operator.FUNCTION) {
      return new Term.FunctionType(span, Quantity.AFFINE, "_", read(infix.left()), under("_", infix.right()));
    }
    boolean passesType = operator.method() != null || operator == Operator.AND || operator == Operator.OR
        || operator == Operator.APPEND;
    Term[] sides = readAll(List.of(infix.left(), infix.right()), passesType ? operatorType : null);
    if (operator.method() != null && (operatorType == null ? !skimming : operatorType.equals(NAMELESS))) {
      throw new SourceError("operator-without-type", span, "nothing says which type this operator belongs to",
          "name the type in the parentheses around it: `(a + b : Nat)`");
    }
    return switch (operator) {
      case PAIR -> sugar(span, "Pair", sides);
      case EITHER -> sugar(span, "Or", sides);
      case OR -> sugar(span, "Bool.or", sides);
      case AND -> sugar(span, "Bool.and", sides);
      case APPEND -> sugar(span, "String.append", sides);
      case CONS -> construct(span, resolver.sugarConstructor("Con"), sides);
      case MINIMUM -> new Term.Minimum(span, sides[0], sides[1]);
      default -> substitution.apply(span, reference(operatorType + "." + operator.method(), span), sides);
    };
  }

  /** T5. */
  private static String headName(Expr type) {
    if (type instanceof Expr.Call call) {
      return headName(call.head());
    } else if (type instanceof Expr.Marked marked) {
      return headName(marked.operand());
    } else if (type instanceof Expr.Instance instance) {
      return instance.datatype().bareName().text();
    } else if (type instanceof Expr.Typed typed) {
      return headName(typed.term());
    } else if (type instanceof Expr.Infix infix) {
      return infix.operator() == Operator.PAIR ? "Pair" : infix.operator() == Operator.EITHER ? "Or" : NAMELESS;
    }
    return type instanceof Expr.Name name ? name.text() : type instanceof Expr.ExistsType ? "Exists" : NAMELESS;
  }

  /** T9. */
  private Term marked(Expr.Marked marked) {
    Expr operand = names.unwrap(marked.operand());
    while (operand instanceof Expr.Marked again) {
      operand = names.unwrap(again.operand());
    }
    if (operand instanceof Expr.Instance instance) {
      return instance(marked.span(), names.topLevel(instance.datatype()), instance.arguments(), true);
    }
    Expr.Name name = operand.bareName();
    if (name == null || !(names.isVariable(operand) || resolver.isDatatype(name.text()))) {
      throw new SourceError("bad-mark", marked.span(), "`+` marks a variable where it is bound, or a datatype");
    }
    if (!resolver.isDatatype(name.text())) {
      // A marked binder is no term. Like a name that is never declared, it is an error only where it gets checked.
      return new Term.Reference(marked.span(), resolver.sugar("+" + name.text()));
    }
    Term.Instance instance = instance(marked.span(), name, List.of(), true);
    if (instance.arguments().length == 0) {
      throw new SourceError("bad-mark", marked.span(), "`+" + name.text() + "` needs its other parameters, in `<…>`");
    }
    return instance;
  }

  private Term.Instance instance(Span span, Expr.Name name, List<Expr> arguments, boolean marked) {
    Global datatype = resolver.global(name.text(), name.span());
    return new Term.Instance(span, datatype, typeArguments(span, datatype, arguments, marked));
  }

  /** T8, T9: the arguments of a datatype, with the leading quantities that were left out or marked. */
  Term[] typeArguments(Span span, Global datatype, List<Expr> written, boolean marked) {
    int quantities = 0;
    Term signature = datatype.form() == Global.Form.DATATYPE ? datatype.type() : null;
    while (quantities < datatype.arity() && signature instanceof Term.FunctionType parameter
        && parameter.domain() instanceof Term.QuantType) {
      quantities++;
      signature = parameter.codomain();
    }
    if (marked && quantities == 0) {
      throw new SourceError("bad-mark", span, "`+` needs a datatype, declared above, that starts with a quantity");
    }
    int omitted = written.size() == datatype.arity() - quantities ? quantities : 0;
    budget.spend((long) Budget.NODE_COST * quantities);
    Term[] arguments = new Term[omitted + written.size()];
    for (int i = 0; i < arguments.length; i++) {
      boolean replaced = i < omitted || (marked && i < quantities);
      if (replaced && i >= omitted) {
        skim(written.get(i));
      }
      arguments[i] = replaced ? new Term.QuantityLiteral(span, marked ? Quantity.REUSABLE : Quantity.AFFINE)
          : read(written.get(i - omitted));
    }
    return arguments;
  }

  private Term rewrite(Expr.Rewrite rewrite) {
    Term evidence = read(rewrite.evidence());
    String name = rewrite.name() == null ? "_" : names.binder(rewrite.name()).name();
    int mark = scope.mark();
    scope.introduceHole(rewrite.span());
    Term motive = under(name, rewrite.motive());
    scope.restore(mark);
    return new Term.Rewrite(rewrite.span(), name, evidence, motive, read(rewrite.body()));
  }

  private Term matcher(Expr.Matcher matcher) {
    Term term = matcher.rest() == null ? new Term.EmptyMatch(matcher.span()) : read(matcher.rest());
    for (Expr.Arm arm : matcher.arms().reversed()) {
      term = new Term.Match(matcher.span(), constructor(names.topLevel(arm.constructor())), read(arm.handler()), term);
    }
    return term;
  }

  /** L4. */
  private Term successor(Expr.Successor successor) {
    Span span = successor.span();
    Term term = read(successor.rest());
    if (successor.count() > NameReader.MAX_SUCCESSORS) {
      OptionalLong sum = names.literalValue(successor);
      return sum.isPresent() ? natural(span, sum.getAsLong())
          : sugar(span, "Nat.add", natural(span, successor.count()), term);
    }
    budget.spend(Budget.NODE_COST * successor.count());
    for (int i = 0; i < successor.count(); i++) {
      term = construct(span, resolver.rootConstructor("Succ"), term);
    }
    return term;
  }

  /** The depth of an array that has so many slots. */
  private Term depthOf(Expr size) {
    long count = 0;
    Expr rest = names.unwrap(size);
    while ((rest instanceof Expr.Successor prefix && !names.isAddition(prefix)) || isRoot(rest, "Succ", 1)) {
      count += rest instanceof Expr.Successor successor ? successor.count() : 1;
      rest = names.unwrap(rest instanceof Expr.Successor e ? e.rest() : ((Expr.Construct) rest).fields().getFirst());
    }
    count = rest instanceof Expr.NatLiteral literal ? count + literal.value() : isRoot(rest, "Zero", 0) ? count : 0;
    if (Long.bitCount(count) != 1 || count > Expr.NatLiteral.LARGEST) {
      throw new SourceError("syntax", size.span(), "an array's size is a Nat literal that is a power of two");
    }
    return natural(size.span(), Long.numberOfTrailingZeros(count));
  }

  private boolean isRoot(Expr expr, String name, int fieldCount) {
    return expr instanceof Expr.Construct e && e.fields().size() == fieldCount
        && constructor(e.constructor()) == resolver.rootConstructor(name);
  }

  private Term list(Expr.ListOf list) {
    Term[] items = readAll(list.items(), null);
    Term term = construct(list.span(), resolver.sugarConstructor("Nil"));
    for (int i = items.length - 1; i >= 0; i--) {
      term = construct(list.span(), resolver.sugarConstructor("Con"), items[i], term);
    }
    return term;
  }

  Term exists(Span span, String name, Term domain, Expr result) {
    return sugar(span, "Exists", domain, new Term.Lambda(span, name, false, under(name, result)));
  }

  Term sugar(Span span, String name, Term... arguments) {
    return substitution.apply(span, new Term.Reference(span, resolver.sugar(name)), arguments);
  }

  private Constructor constructor(Expr.Name name) {
    return resolver.constructor(name.text(), name.span());
  }

  /** A bare name is short for {@code -x: Quant}, and a template's parameter is erased in its type (P1). */
  static Quantity quantity(Parameter parameter) {
    return parameter.mark() == Parameter.Mark.REUSABLE ? Quantity.REUSABLE
        : parameter.mark() == Parameter.Mark.NONE && parameter.type() != null ? Quantity.AFFINE : Quantity.ERASED;
  }

  private static Term construct(Span span, Constructor constructor, Term... fields) {
    return new Term.Construct(span, constructor, fields);
  }

  private static Term natural(Span span, long value) {
    return new Term.Literal(span, new Value.Natural(Nat.of(value), null));
  }
}
