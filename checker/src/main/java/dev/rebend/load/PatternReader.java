package dev.rebend.load;

import dev.rebend.grammar.Expr;
import dev.rebend.grammar.Operator;
import dev.rebend.kernel.Budget;
import dev.rebend.kernel.Constructor;
import dev.rebend.source.SourceError;
import dev.rebend.source.Span;
import java.util.ArrayList;
import java.util.List;

/** B5: reads terms as patterns. */
final class PatternReader {
  private final Resolver resolver;
  private final NameReader names;
  private final Scope scope;
  private final Budget budget;
  private int serial;

  PatternReader(Resolver resolver, NameReader names, Scope scope, Budget budget) {
    this.resolver = resolver;
    this.names = names;
    this.scope = scope;
    this.budget = budget;
  }

  void countParameters(int count) {
    serial += count;
  }

  /**
   * A name for a field that no row names. Normal forms show it, so it is numbered as Bend does: after the def's
   * parameters and its patterns' binders, of which those that shadow nothing count twice.
   */
  String unnamedField() {
    return "_" + serial++;
  }

  Pattern read(Expr expr) {
    budget.spend(Budget.VALUE_COST);
    budget.descend();
    Pattern pattern = readLayer(names.unwrap(expr));
    budget.ascend();
    return pattern;
  }

  private Pattern readLayer(Expr expr) {
    Span span = expr.span();
    if (expr instanceof Expr.Name || expr instanceof Expr.Marked) {
      Pattern.Binder binder = names.letBinder(expr);
      serial += scope.find(binder.name()) == null ? 2 : 1;
      return binder;
    } else if (expr instanceof Expr.Construct construct) {
      List<Pattern> fields = new ArrayList<>(construct.fields().size());
      for (Expr field : construct.fields()) {
        fields.add(read(field));
      }
      return construct(span, resolver.constructor(construct.constructor().text(), span), fields);
    } else if (expr instanceof Expr.NatLiteral literal) {
      return successors(span, literal.value(), root(span, "Zero"));
    } else if (expr instanceof Expr.Successor successor && !names.isAddition(successor)) {
      return successors(span, successor.count(), read(successor.rest()));
    } else if (expr instanceof Expr.Tuple tuple) {
      return sugar(span, "Tuple", read(tuple.first()), read(tuple.rest()));
    } else if (expr instanceof Expr.Infix infix && infix.operator() == Operator.CONS) {
      return sugar(span, "Con", read(infix.left()), read(infix.right()));
    } else if (expr instanceof Expr.ListOf list) {
      Pattern pattern = sugar(span, "Nil");
      for (Expr item : list.items().reversed()) {
        pattern = sugar(span, "Con", read(item), pattern);
      }
      return pattern;
    }
    return readLiteral(expr);
  }

  private Pattern readLiteral(Expr expr) {
    Span span = expr.span();
    if (expr instanceof Expr.U32Literal literal) {
      return word(span, "U32", literal.bits());
    } else if (expr instanceof Expr.F32Literal literal) {
      return word(span, "F32", literal.bits());
    } else if (expr instanceof Expr.CharLiteral literal) {
      return root(span, "Chr", word(span, "U32", literal.code()));
    } else if (expr instanceof Expr.StringLiteral literal) {
      Pattern pattern = root(span, "SNil");
      for (int i = literal.codes().length - 1; i >= 0; i--) {
        pattern = root(span, "SCon", root(span, "Chr", word(span, "U32", literal.codes()[i])), pattern);
      }
      return pattern;
    }
    throw new SourceError("bad-pattern", span, "this is not a pattern", expr instanceof Expr.Index
        ? "a `[` after a pattern is read as an index: put a comma between the patterns"
        : "a pattern is made of names, constructors and literals; a successor is `1n+p`, up to `256n+p`");
  }

  private Pattern successors(Span span, long count, Pattern rest) {
    // Paid in advance too, so that a huge number is refused before it fills the heap.
    budget.spend(Budget.NODE_COST * count);
    Pattern pattern = rest;
    for (long i = 0; i < count; i++) {
      pattern = root(span, "Succ", pattern);
    }
    return pattern;
  }

  private Pattern word(Span span, String constructor, int bits) {
    Pattern cells = root(span, "WNil");
    for (int i = Integer.SIZE - 1; i >= 0; i--) {
      cells = root(span, "WCon", root(span, (bits >>> i & 1) == 1 ? "True" : "False"), cells);
    }
    return root(span, constructor, cells);
  }

  private Pattern root(Span span, String name, Pattern... fields) {
    return construct(span, resolver.rootConstructor(name), List.of(fields));
  }

  private Pattern sugar(Span span, String name, Pattern... fields) {
    return construct(span, resolver.sugarConstructor(name), List.of(fields));
  }

  private Pattern construct(Span span, Constructor constructor, List<Pattern> fields) {
    budget.spend(Budget.NODE_COST);
    if (constructor.datatype() == null) {
      throw new SourceError("unknown-constructor", span,
          "no constructor `" + constructor.name() + "` is declared above",
          "a pattern needs its datatype declared above it, and another file's under its alias");
    }
    if (fields.size() != constructor.fields().size()) {
      throw new SourceError("field-count", span,
          "`" + constructor.name() + "` has " + constructor.fields().size() + " field(s), not " + fields.size());
    }
    return new Pattern.Construct(span, constructor, fields);
  }
}
