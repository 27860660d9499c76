package dev.rebend.load;

import dev.rebend.grammar.Expr;
import dev.rebend.kernel.Budget;
import dev.rebend.kernel.Constructor;
import dev.rebend.kernel.Quantity;
import dev.rebend.kernel.Term;
import dev.rebend.load.Scope.Local;
import dev.rebend.source.SourceError;
import dev.rebend.source.Span;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;

/** B6 to B10: compiles lets and matches into lambdas and {@code \{…}}. */
final class BodyReader {
  /** An immutable list; the empty one is null. */
  private record Chain<T>(T first, Chain<T> rest) {
    static <T> Chain<T> of(List<? extends T> items, Chain<T> rest) {
      Chain<T> chain = rest;
      for (int i = items.size() - 1; i >= 0; i--) {
        chain = new Chain<>(items.get(i), chain);
      }
      return chain;
    }
  }

  /** The variable is null if the scrutinee is not one. */
  private record Column(Local variable, Span span) {}

  private record Alias(String name, Local variable) {}

  /** A row as it was written, and what became of it. */
  private static final class Case {
    private final Expr.Row source;
    private final List<Pattern> patterns;
    private boolean compiled;
    private boolean checked;

    Case(Expr.Row source) {
      this.source = source;
      this.patterns = new ArrayList<>(source.patterns().size());
    }
  }

  /** What is left of a row. Its aliases are the latest first. */
  private record Row(Case origin, Chain<Pattern> patterns, Chain<Alias> aliases) {
    Row dropFirst(Local variable, List<Pattern> fields) {
      Chain<Alias> more = patterns.first instanceof Pattern.Binder binder && !binder.name().equals("_")
          ? new Chain<>(new Alias(binder.name(), variable), aliases)
          : aliases;
      return new Row(origin, Chain.of(fields, patterns.rest), more);
    }
  }

  /** The match being compiled, and whether C11 will drop this part of it unchecked. */
  private record Site(Span span, boolean dropped) {}

  private final TermReader terms;
  private final PatternReader patterns;
  private final Scope scope;
  private final Budget budget;
  private final List<Span> unreachable = new ArrayList<>();

  BodyReader(TermReader terms, PatternReader patterns, Scope scope, Budget budget) {
    this.terms = terms;
    this.patterns = patterns;
    this.scope = scope;
    this.budget = budget;
  }

  /** The cases that are never type checked. */
  List<Span> unreachable() {
    return unreachable.isEmpty() ? List.of() : List.copyOf(new LinkedHashSet<>(unreachable));
  }

  /** A def's body, with its parameters pending. */
  Term caseTree(List<Local> parameters, Expr body) {
    for (Local parameter : parameters) {
      scope.name(parameter.name, parameter);
    }
    patterns.countParameters(parameters.size());
    return body(body, Chain.of(parameters, null));
  }

  /** A let or a match that stands inside a term, where nothing is pending. */
  Term inTerm(Expr expr, String operatorType) {
    return expr instanceof Expr.Let let && bindsNames(let) ? let(let, operatorType) : body(expr, null);
  }

  private Term body(Expr expr, Chain<Local> pending) {
    Expr.Match match = asMatch(expr);
    if (match != null) {
      return match(match, pending);
    }
    int mark = scope.mark();
    List<Local> bound = bindUpTo(null, pending);
    Term leaf = terms.read(expr);
    scope.restore(mark);
    return lambdas(bound, leaf);
  }

  /** B7: a constructor's {@code pattern = v} is a match with one row. Null if this is neither. */
  private static Expr.Match asMatch(Expr expr) {
    if (expr instanceof Expr.Let let && !bindsNames(let)) {
      return new Expr.Match(let.span(), let.values(), List.of(new Expr.Row(let.span(), let.targets(), let.body())));
    }
    return expr instanceof Expr.Match match ? match : null;
  }

  private static boolean bindsNames(Expr.Let let) {
    return let.targets().getFirst().bareName() != null;
  }

  /** B3: the names come into scope only after all the values have been read. */
  private Term let(Expr.Let let, String operatorType) {
    int mark = scope.mark();
    List<Local> names = new ArrayList<>();
    List<Term> values = new ArrayList<>();
    for (int i = 0; i < let.targets().size(); i++) {
      Pattern.Binder binder = let.erased() && i == 0
          ? terms.names.erasedBinder((Expr.Name) let.targets().getFirst())
          : terms.names.letBinder(let.targets().get(i));
      names.add(new Local(binder.name(), binder.span(), binder.marked()));
      values.add(terms.read(let.values().get(i)));
      scope.bind(names.getLast());
    }
    for (Local name : names) {
      scope.name(name.name, name);
    }
    // A match right after a let may give the let's names other names, though it cannot split them.
    Expr.Match match = asMatch(let.body());
    Term term = match != null ? match(match, Chain.of(names, null)) : terms.read(let.body(), operatorType);
    scope.restore(mark);
    for (int i = names.size() - 1; i >= 0; i--) {
      Local name = names.get(i);
      Quantity quantity = let.erased() ? Quantity.ERASED : name.marked ? Quantity.REUSABLE : Quantity.AFFINE;
      term = new Term.Let(name.span, quantity, name.name, i, values.get(i), term);
    }
    return term;
  }

  private Term match(Expr.Match match, Chain<Local> pending) {
    List<Column> columns = new ArrayList<>(match.scrutinees().size());
    for (Expr scrutinee : match.scrutinees()) {
      columns.add(new Column(variableOf(scrutinee), scrutinee.span()));
    }
    List<Row> rows = new ArrayList<>(match.rows().size());
    for (Expr.Row source : match.rows()) {
      Case origin = readCase(source);
      rows.add(new Row(origin, Chain.of(origin.patterns, null), null));
    }
    Term term = compile(Chain.of(columns, null), rows, pending, new Site(match.span(), false), 0);
    for (Row row : rows) {
      if (!row.origin.checked) {
        unreachable.add(row.origin.source.span());
      }
      if (!row.origin.compiled) {
        skim(row.origin);
      }
    }
    return term;
  }

  private Local variableOf(Expr scrutinee) {
    Expr bare = terms.names.unwrap(scrutinee);
    Local variable = bare instanceof Expr.Name name ? scope.find(name.text()) : null;
    if (variable == null) {
      terms.skim(bare);
    }
    return variable;
  }

  private Case readCase(Expr.Row source) {
    Case origin = new Case(source);
    for (Expr pattern : source.patterns()) {
      origin.patterns.add(patterns.read(pattern));
    }
    return origin;
  }

  /** B8. {@code ruledOut} counts the first column's constructors that have their arms already. */
  private Term compile(Chain<Column> columns, List<Row> rows, Chain<Local> pending, Site site, int ruledOut) {
    budget.spend(Budget.NODE_COST + rows.size());
    if (columns == null) {
      return leaf(rows.getFirst(), pending, site);
    }
    Local variable = columns.first.variable;
    Chain<Local> from = pending;
    while (from != null && from.first != variable) {
      budget.spend(1);
      from = from.rest;
    }
    if (from == null) {
      throw notPending(columns.first);
    }
    Pattern.Construct first = null;
    boolean marked = variable.marked;
    for (Row row : rows) {
      if (row.patterns.first instanceof Pattern.Binder binder) {
        marked |= binder.marked();
      } else if (first == null) {
        first = (Pattern.Construct) row.patterns.first;
      }
    }
    budget.descend();
    int mark = scope.mark();
    Term term;
    if (first == null && !rows.isEmpty()) {
      term = dropColumn(columns, rows, pending, site, marked);
    } else if (variable.level >= 0) {
      throw notPending(columns.first);
    } else {
      List<Local> bound = bindUpTo(variable, pending);
      term = lambdas(bound, first == null
          ? new Term.EmptyMatch(site.span)
          : new Term.Match(site.span, first.constructor(), hit(first, marked, columns, rows, from.rest, site),
              miss(first.constructor(), columns, rows, from, site, ruledOut + 1)));
    }
    scope.restore(mark);
    budget.ascend();
    return term;
  }

  /** B9. */
  private Term dropColumn(Chain<Column> columns, List<Row> rows, Chain<Local> pending, Site site, boolean marked) {
    Local variable = columns.first.variable;
    List<Row> rest = new ArrayList<>(rows.size());
    for (Row row : rows) {
      rest.add(row.dropFirst(variable, List.of()));
    }
    boolean wasMarked = variable.marked;
    variable.marked = marked;
    Term term = compile(columns.rest, rest, pending, site, 0);
    variable.marked = wasMarked;
    return term;
  }

  /** B10: the constructor's fields replace the scrutinee, as pending variables and as columns. */
  private Term hit(Pattern.Construct first, boolean marked, Chain<Column> columns, List<Row> rows, Chain<Local> later,
      Site site) {
    int width = first.fields().size();
    List<Local> fields = new ArrayList<>(width);
    List<Column> fieldColumns = new ArrayList<>(width);
    List<Pattern> wildcards = new ArrayList<>(width);
    for (Pattern field : first.fields()) {
      String name = field instanceof Pattern.Binder binder ? binder.name() : patterns.unnamedField();
      fields.add(new Local(name, field.span(), marked));
      fieldColumns.add(new Column(fields.getLast(), field.span()));
      wildcards.add(new Pattern.Binder(field.span(), "_", false));
    }
    Local variable = columns.first.variable;
    List<Row> kept = new ArrayList<>();
    for (Row row : rows) {
      Pattern.Construct construct = row.patterns.first instanceof Pattern.Construct written ? written : null;
      if (construct == null || construct.constructor() == first.constructor()) {
        budget.spend((long) Budget.VALUE_COST * (width + 1));
        kept.add(row.dropFirst(variable, construct == null ? wildcards : construct.fields()));
      }
    }
    variable.splitBy = first.constructor();
    variable.fields = fields.toArray(new Local[width]);
    Term term = compile(Chain.of(fieldColumns, columns.rest), kept, Chain.of(fields, later), site, 0);
    variable.splitBy = null;
    return term;
  }

  /** B10: the same match without the constructor's rows. */
  private Term miss(Constructor constructor, Chain<Column> columns, List<Row> rows, Chain<Local> pending, Site site,
      int ruledOut) {
    List<Row> kept = new ArrayList<>(rows.size());
    for (Row row : rows) {
      if (!(row.patterns.first instanceof Pattern.Construct construct && construct.constructor() == constructor)) {
        kept.add(row);
      }
    }
    boolean dropped = site.dropped || ruledOut == constructor.datatype().constructors().size();
    return compile(columns, kept, pending, new Site(site.span, dropped), ruledOut);
  }

  private Term leaf(Row row, Chain<Local> pending, Site site) {
    row.origin.compiled = true;
    row.origin.checked |= !site.dropped;
    int mark = scope.mark();
    nameAliases(row.aliases);
    Term term = body(row.origin.source.body(), pending);
    scope.restore(mark);
    return term;
  }

  /** B5: of two binders with one name, the later wins. */
  private void nameAliases(Chain<Alias> aliases) {
    if (aliases != null) {
      nameAliases(aliases.rest);
      scope.name(aliases.first.name, aliases.first.variable);
    }
  }

  /** A row that ends up nowhere is read for its names and sugar, but its matches are not compiled. */
  private void skim(Case origin) {
    int mark = scope.mark();
    List<Pattern> unnamed = new ArrayList<>(origin.patterns);
    while (!unnamed.isEmpty()) {
      Pattern pattern = unnamed.removeLast();
      if (pattern instanceof Pattern.Binder binder) {
        scope.introduce(binder.name(), binder.span());
      } else {
        unnamed.addAll(((Pattern.Construct) pattern).fields());
      }
    }
    Expr body = origin.source.body();
    Expr.Match match = body instanceof Expr.Let let
        ? new Expr.Match(let.span(), let.values(), List.of(new Expr.Row(let.span(), let.targets(), let.body())))
        : asMatch(body);
    if (match == null) {
      terms.skim(body);
    } else {
      match.scrutinees().forEach(terms::skim);
      match.rows().forEach(row -> skim(readCase(row)));
    }
    scope.restore(mark);
  }

  /** Binds the pending variables that stand before {@code last}; all of them if that is null. */
  private List<Local> bindUpTo(Local last, Chain<Local> pending) {
    List<Local> bound = new ArrayList<>();
    for (Chain<Local> next = pending; next != null && next.first != last; next = next.rest) {
      budget.spend(1);
      if (next.first.level < 0) {
        scope.bind(next.first);
        bound.add(next.first);
      }
    }
    return bound;
  }

  private static Term lambdas(List<Local> variables, Term body) {
    Term term = body;
    for (int i = variables.size() - 1; i >= 0; i--) {
      term = new Term.Lambda(variables.get(i).span, variables.get(i).name, variables.get(i).marked, term);
    }
    return term;
  }

  private static SourceError notPending(Column column) {
    if (column.variable == null) {
      return new SourceError("bad-scrutinee", column.span, "only a def's parameter, or a field of one, can be matched",
          "pass this value to a def that matches its parameter");
    }
    String name = "`" + column.span.text() + "`";
    return column.variable.splitBy != null
        ? new SourceError("bad-scrutinee", column.span, name + " has already been matched")
        : new SourceError("bad-scrutinee", column.span, name + " is already bound here, so it cannot be matched",
            "match parameters and fields in their order, before any let; a let's or a lambda's variable needs a def");
  }
}
