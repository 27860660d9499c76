package dev.rebend.load;

import dev.rebend.grammar.Expr;
import dev.rebend.grammar.Step;
import dev.rebend.kernel.Global;
import dev.rebend.kernel.Quantity;
import dev.rebend.kernel.Term;
import dev.rebend.source.Span;
import java.util.ArrayList;
import java.util.List;

/** T11: turns one {@code do} block into calls of {@code bind} and {@code pure}. */
final class DoBlockReader {
  private final TermReader terms;
  private final Expr.Do block;
  private final Global monad;
  private final Term[] typeArguments;
  private final int depth;

  DoBlockReader(TermReader terms, Expr.Do block) {
    this.terms = terms;
    this.block = block;
    this.monad = terms.resolver.global(block.monad().text(), block.monad().span());
    this.typeArguments = terms.typeArguments(block.span(), monad, block.arguments(), false);
    this.depth = terms.scope.depth();
  }

  Term read() {
    return step(block.first());
  }

  private Term step(Step step) {
    return switch (step) {
      case Step.Return(Span span, Expr value) -> {
        List<Term> arguments = typeArgumentsHere();
        arguments.add(terms.read(value));
        yield call(span, "pure", arguments);
      }
      case Step.Bind bind -> bind(bind);
      case Step.Let(Expr name, Expr value, Step rest) -> {
        Pattern.Binder binder = terms.names.binder(name);
        Quantity quantity = binder.marked() ? Quantity.REUSABLE : Quantity.AFFINE;
        yield new Term.Let(binder.span(), quantity, binder.name(), 0, terms.read(value), under(binder, rest));
      }
      case Step.Last(Expr action) -> {
        Span span = action.span();
        Term[] arguments = typeArgumentsHere().toArray(Term.NONE);
        yield new Term.Annotation(span, terms.read(action), monad.form() == Global.Form.DATATYPE
            ? new Term.Instance(span, monad, arguments)
            : terms.substitution.apply(span, new Term.Reference(span, monad), arguments));
      }
    };
  }

  private Term bind(Step.Bind bind) {
    Span span = bind.action().span();
    Pattern.Binder binder =
        bind.binder() == null ? new Pattern.Binder(span, "_", false) : terms.names.binder(bind.binder());
    List<Term> arguments = typeArgumentsHere();
    Term bound = bind.type() == null ? terms.sugar(span, "Unit") : terms.read(bind.type());
    arguments.add(Math.max(0, arguments.size() - 1), bound);
    arguments.add(terms.read(bind.action()));
    arguments.add(new Term.Lambda(binder.span(), binder.name(), binder.marked(), under(binder, bind.rest())));
    return call(span, "bind", arguments);
  }

  private Term under(Pattern.Binder binder, Step rest) {
    int mark = terms.scope.mark();
    terms.scope.introduce(binder.name(), binder.span());
    Term term = step(rest);
    terms.scope.restore(mark);
    return term;
  }

  /** The block's type arguments, moved under the variables that its statements have bound so far. */
  private List<Term> typeArgumentsHere() {
    List<Term> moved = new ArrayList<>();
    for (Term argument : typeArguments) {
      moved.add(terms.substitution.shift(argument, terms.scope.depth() - depth));
    }
    return moved;
  }

  private Term call(Span span, String method, List<Term> arguments) {
    Term head = terms.reference(block.monad().text() + "." + method, span);
    return terms.substitution.apply(span, head, arguments.toArray(Term.NONE));
  }
}
