package dev.rebend.grammar;

import dev.rebend.source.SourceError;
import dev.rebend.source.SourceFile;
import dev.rebend.source.Span;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.Token;

/** Builds the surface tree for the grammar's actions, and refuses what the grammar reads but the language lacks. */
final class TreeBuilder {
  private final SourceFile file;
  private final Layout layout;
  private final List<Span> todos = new ArrayList<>();

  TreeBuilder(SourceFile file, Layout layout) {
    this.file = file;
    this.layout = layout;
  }

  /** C15: each {@code ?TODO} that has been read since the last call. */
  List<Span> takeTodos() {
    List<Span> taken = List.copyOf(todos);
    todos.clear();
    return taken;
  }

  Span span(Token first, Token last) {
    return new Span(file, first.getStartIndex(), last.getStopIndex() + 1);
  }

  /** From a token to the last one that was consumed. */
  Span from(Token first) {
    return new Span(file, first.getStartIndex(), layout.endOfConsumed());
  }

  Span from(Expr first) {
    return new Span(file, first.span().start(), layout.endOfConsumed());
  }

  Expr.Name name(Token token) {
    Span span = span(token, token);
    return new Expr.Name(span, span.text());
  }

  Import importLine(Token keyword, Token path, Token as, Token alias) {
    boolean base = path.getText().equals("Base");
    boolean isGlued = path.getStartIndex() == keyword.getStopIndex() + 1
        || (base && file.text().startsWith("#", path.getStopIndex() + 1));
    if (isGlued || !layout.startsLine(keyword) || base != (as == null) || (as != null && !as.getText().equals("as"))) {
      throw badImport(keyword);
    }
    return new Import(from(keyword), path.getText(), base ? null : alias.getText());
  }

  SourceError badImport(Token first) {
    return new SourceError("bad-import", from(first),
        "an import is a line `import Base` or `import PATH.bend as Alias`");
  }

  Declaration def(Token first, Token attribute, Token name, Token question, List<Parameter> parameters, Expr result,
      Expr body) {
    if (attribute != null && !attribute.getText().equals("unsafe")) {
      throw syntax(span(first, attribute), "the only attribute is `@unsafe`");
    }
    if (question != null && !layout.isGlued(question)) {
      throw syntax(span(question, question), "the `?` of an unsafe def stands right after its name");
    }
    return new Declaration.Def(from(first), name(name), attribute != null || question != null,
        parameters, result, body);
  }

  void foreignFile(Token path) {
    if (!path.getText().endsWith(".c\"") && !path.getText().endsWith(".js\"")) {
      throw syntax(from(path), "a foreign def imports a .c or a .js file");
    }
  }

  Parameter parameter(Token mark, Token name, Expr type) {
    if (mark == null) {
      return new Parameter(Parameter.Mark.NONE, name(name), type);
    }
    if (type == null) {
      throw syntax(from(mark), "a parameter with a mark needs a type");
    }
    return new Parameter(switch (mark.getType()) {
      case BendLexer.MINUS -> Parameter.Mark.ERASED;
      case BendLexer.PLUS -> Parameter.Mark.REUSABLE;
      default -> Parameter.Mark.TEMPLATE;
    }, name(name), type);
  }

  Expr let(Token minus, List<Expr> targets, Expr type, List<Expr> values, Expr body) {
    if (type != null || targets.size() > 1) {
      requireName(targets.getFirst(), "a typed or multiple let binds names only");
    }
    for (Expr target : targets) {
      if (minus != null && target instanceof Expr.Marked) {
        throw syntax(target.span(), "a leading `-` erases all the names of a let, so none may have a `+`");
      }
    }
    Expr last = values.getLast();
    Span span = targets.getFirst().span().through(last.span());
    List<Expr> stated = type == null ? values : List.of(new Expr.Annotation(last.span(), last, type));
    return new Expr.Let(span, minus != null, targets, stated, body);
  }

  Expr furtherName(Token plus, Token name) {
    Token first = plus == null ? name : plus;
    if (layout.startsLine(first)) {
      throw syntax(from(first), "the names of a multiple let stand on one line, before its `=`");
    }
    return plus == null ? name(name) : new Expr.Marked(from(plus), name(name));
  }

  /** B4. */
  Expr write(Expr write, Expr rest) {
    return new Expr.Let(write.span(), false, List.of(((Expr.Index) write).array()), List.of(write), rest);
  }

  Expr.Row row(Span span, int width, List<Expr> patterns, Expr body) {
    if (patterns.size() != width) {
      throw syntax(span, "this case has " + patterns.size() + " pattern(s) for " + width + " scrutinee(s)");
    }
    return new Expr.Row(span, patterns, body);
  }

  Expr group(Token opening, Expr body) {
    return body instanceof Expr.Let || body instanceof Expr.Match ? new Expr.Group(from(opening), body) : body;
  }

  Expr tuple(Token opening, Expr first, Expr rest) {
    if (first instanceof Expr.Let || first instanceof Expr.Match) {
      throw syntax(first.span(), "a let or a match before a tuple's comma needs parentheses of its own");
    }
    return new Expr.Tuple(from(opening), first, rest);
  }

  Expr call(Expr head, Token bang, Token opening, List<Expr> arguments, int tildes) {
    if (bang != null && !layout.isGlued(opening)) {
      throw syntax(span(bang, opening), "`!(` has no blank in it");
    }
    return new Expr.Call(from(head), head, arguments, tildes, bang != null);
  }

  void requireLeading(Token tilde, boolean leading) {
    if (!leading) {
      throw syntax(from(tilde), "only the leading arguments of a call may have a `~`");
    }
  }

  Expr infix(Expr left, Token operator, Expr right) {
    return new Expr.Infix(from(left), Operator.of(operator), left, right);
  }

  Expr instance(Expr head, Expr first, List<Expr> others) {
    if (head.bareName() == null) {
      throw new SourceError("syntax", from(head), "type arguments follow a datatype's name",
          "if `<` is a comparison here, put it in parentheses");
    }
    return new Expr.Instance(from(head), head, prepend(first, others));
  }

  Expr lambda(Expr binder, Expr body) {
    requireName(binder, "what stands left of `=>` must be one name; put the lambda in parentheses");
    return new Expr.Lambda(from(binder), binder, body);
  }

  Expr sort(Token word) {
    Span span = from(word);
    return switch (span.text()) {
      case "Type" -> new Expr.Kind(span, new Expr.QuantityLiteral(span, 1));
      case "Data" -> new Expr.Kind(span, new Expr.QuantityLiteral(span, 2));
      default -> new Expr.QuantType(span);
    };
  }

  Expr quantity(Token token) {
    int uses = file.text().charAt(token.getStopIndex()) - '0';
    if (uses > 2) {
      throw syntax(from(token), "the quantities are &0, &1 and &2");
    }
    return new Expr.QuantityLiteral(from(token), uses);
  }

  Expr hole(Token question, Token name) {
    Expr.Hole hole = new Expr.Hole(from(question), name.getText());
    if (hole.name().equals("TODO")) {
      todos.add(hole.span());
    }
    return hole;
  }

  Expr list(Token bracket, Expr first, List<Expr> others) {
    return new Expr.ListOf(from(bracket), prepend(first, others));
  }

  Expr.Arm arm(Expr label, Expr handler) {
    requireName(label, "what stands before an arm's colon must be a constructor's name");
    return new Expr.Arm(label, handler);
  }

  void requireNoRest(Expr rest) {
    if (rest != null) {
      throw syntax(rest.span(), "only the last arm may go without a constructor's name and a colon");
    }
  }

  Expr rewrite(Token percent, Expr first, Expr second, Expr motive, Expr body) {
    Span span = span(percent, percent).through(motive.span());
    if (second == null) {
      return new Expr.Rewrite(span, null, first, motive, body);
    }
    requireName(first, "what stands between `%` and `@` must be one name");
    return new Expr.Rewrite(span, first, second, motive, body);
  }

  Step step(Expr binder, Expr type, boolean isLet, Expr value, Step rest) {
    if (isLet) {
      return new Step.Let(binder, new Expr.Annotation(value.span(), value, type), rest);
    }
    return new Step.Bind(binder, type, value, rest);
  }

  private static void requireName(Expr expr, String message) {
    if (expr.bareName() == null) {
      throw syntax(expr.span(), message);
    }
  }

  private static List<Expr> prepend(Expr first, List<Expr> others) {
    List<Expr> all = new ArrayList<>(others.size() + 1);
    all.add(first);
    all.addAll(others);
    return all;
  }

  private static SourceError syntax(Span span, String message) {
    return new SourceError("syntax", span, message);
  }
}
