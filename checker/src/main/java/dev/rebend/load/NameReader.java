package dev.rebend.load;

import dev.rebend.grammar.Expr;
import dev.rebend.kernel.Budget;
import dev.rebend.source.SourceError;
import java.util.OptionalLong;

/** T13: reads the terms that stand where a name is due. */
final class NameReader {
  /** L4: a longer prefix is an addition or a literal. */
  static final int MAX_SUCCESSORS = 256;

  private final TermReader terms;
  private final Budget budget;

  NameReader(TermReader terms, Budget budget) {
    this.terms = terms;
    this.budget = budget;
  }

  /** A term without the {@code (… : T)} and {@code ()} around it. The {@code ()} after a top-level name stays. */
  Expr unwrap(Expr expr) {
    if (expr instanceof Expr.Typed typed) {
      terms.skim(typed.type());
      return unwrap(typed.term());
    }
    if (!(expr instanceof Expr.Call call) || !call.arguments().isEmpty()) {
      return expr;
    }
    budget.descend();
    Expr head = unwrap(call.head());
    budget.ascend();
    if (call.bang() && !isTopLevel(head)) {
      throw misplacedBang(call);
    }
    return isTopLevel(head) ? call : head;
  }

  /** L4: whether a prefix means {@code Nat.add}, and so neither constructors nor a literal. */
  boolean isAddition(Expr.Successor successor) {
    return successor.count() > MAX_SUCCESSORS && literalValue(successor).isEmpty();
  }

  /** L4: the sum of prefixes that end in a literal, if it fits one. It sees through what {@link #unwrap} removes. */
  OptionalLong literalValue(Expr.Successor first) {
    long sum = 0;
    Expr rest = first;
    while (!(rest instanceof Expr.NatLiteral literal)) {
      budget.spend(1);
      if (rest instanceof Expr.Successor successor) {
        sum += successor.count();
        rest = successor.rest();
      } else if (rest instanceof Expr.Typed typed) {
        rest = typed.term();
      } else if (rest instanceof Expr.Call call && call.arguments().isEmpty()) {
        rest = call.head();
      } else {
        return OptionalLong.empty();
      }
    }
    sum += literal.value();
    return sum <= Expr.NatLiteral.LARGEST ? OptionalLong.of(sum) : OptionalLong.empty();
  }

  private boolean isTopLevel(Expr unwrapped) {
    return unwrapped instanceof Expr.Name name ? !isLocal(name)
        : unwrapped instanceof Expr.Call call && call.arguments().isEmpty();
  }

  /** The name of an arm's constructor, or of an instance's datatype. */
  Expr.Name topLevel(Expr expr) {
    if (unwrap(expr) instanceof Expr.Marked marked) {
      binder(marked);
    }
    return expr.bareName();
  }

  /** Whether an unwrapped term may name a variable. */
  boolean isVariable(Expr expr) {
    return expr instanceof Expr.Name name && (name.text().indexOf('.') < 0 || isLocal(name));
  }

  /** The name of a lambda's variable. */
  Pattern.Binder binder(Expr expr) {
    boolean marked = false;
    Expr bare = unwrap(expr);
    while (bare instanceof Expr.Marked inner) {
      marked = true;
      bare = unwrap(inner.operand());
    }
    if (!isVariable(bare)) {
      throw new SourceError("bad-pattern", expr.span(), "a variable's name is one word without a dot");
    }
    String name = ((Expr.Name) bare).text();
    if (marked && terms.resolver.isDatatype(name)) {
      throw new SourceError("bad-pattern", expr.span(), "`+" + name + "` is a datatype, not a variable");
    }
    return new Pattern.Binder(expr.span(), name, marked);
  }

  /** A name that a pattern or a let binds. */
  Pattern.Binder letBinder(Expr expr) {
    return unlessConstructor(binder(expr));
  }

  /** The name right after the {@code -} of an erased let, which may have dots. */
  Pattern.Binder erasedBinder(Expr.Name name) {
    return unlessConstructor(new Pattern.Binder(name.span(), name.text(), false));
  }

  private Pattern.Binder unlessConstructor(Pattern.Binder binder) {
    if (terms.resolver.declaredConstructor(binder.name()) != null) {
      throw new SourceError("bad-pattern", binder.span(), "`" + binder.name() + "` is a constructor, not a variable",
          "to match it, write `" + binder.name() + "{…}`");
    }
    return binder;
  }

  private boolean isLocal(Expr.Name name) {
    return terms.scope.find(name.text()) != null;
  }

  static SourceError misplacedBang(Expr.Call call) {
    return new SourceError("syntax", call.head().span(), "`!` needs a top-level name before it");
  }
}
