package dev.rebend.load;

import dev.rebend.grammar.Declaration;
import dev.rebend.grammar.Expr;
import dev.rebend.grammar.FileParser;
import dev.rebend.grammar.Parameter;
import dev.rebend.kernel.Budget;
import dev.rebend.kernel.Constructor;
import dev.rebend.kernel.Global;
import dev.rebend.kernel.Term;
import dev.rebend.source.SourceError;
import dev.rebend.source.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Section 3: enters one declaration into its file's namespace. One that cannot be read is entered as broken. */
final class DeclarationReader {
  private final Module module;
  private final int position;
  private final Limits limits;
  private final Resolver resolver;
  private final TermReader terms;
  private Global global;
  private Unit.Part part = Unit.Part.SIGNATURE;

  DeclarationReader(Module module, int position, Limits limits) {
    this.module = module;
    this.position = position;
    this.limits = limits;
    this.resolver = new Resolver(module);
    this.terms = new TermReader(resolver, limits.newBudget());
  }

  Unit read(FileParser.Item item) {
    Declaration declaration = item.declaration();
    SourceError error = null;
    try {
      if (declaration instanceof Declaration.Def def) {
        readDef(def);
      } else if (declaration instanceof Declaration.Law law) {
        readLaw(law);
      } else if (declaration instanceof Declaration.Datatype datatype) {
        readDatatype(datatype);
      } else {
        error = claimName((Declaration.Broken) declaration);
      }
    } catch (SourceError failure) {
      error = failure;
    } catch (Budget.Exhausted exhausted) {
      error = limits.exceeded(exhausted.resource(), declaration.name().span());
    }
    if (error != null) {
      markBroken(declaration);
    }
    boolean blocked = resolver.metBrokenName() && !(declaration instanceof Declaration.Broken)
        && (error != null || module.lacksImports);
    return new Unit(global, part, module, declaration.span(), position, blocked ? null : error, blocked,
        blocked ? resolver.brokenName() : null, item.todos(), terms.bodies.unreachable(),
        List.copyOf(terms.stringsWithReturns));
  }

  /** D1. */
  private void readDatatype(Declaration.Datatype datatype) {
    Span span = datatype.name().span();
    global = resolver.newGlobal(datatype.name().text(), span);
    List<Constructor.Field> parameters = telescope(datatype.parameters(), false);
    Term signature = functionType(parameters, terms.read(datatype.kind()));
    global.declare(Global.Form.DATATYPE, span, signature, parameters.size(), 0);
    for (Declaration.Variant variant : datatype.variants()) {
      Constructor constructor = resolver.newConstructor(variant.name().text(), variant.name().span());
      Set<String> seen = new HashSet<>();
      for (Parameter field : variant.fields()) {
        requireNew(field.name().text(), field.name().span(), seen, "field");
      }
      int mark = terms.scope.mark();
      constructor.declare(global, telescope(variant.fields(), false));
      terms.scope.restore(mark);
    }
  }

  /** D2. */
  private void readDef(Declaration.Def def) {
    Span span = def.name().span();
    global = unfilledLaw(def.name());
    if (global != null) {
      part = Unit.Part.BODY;
      requireFillForm(def);
    } else {
      part = Unit.Part.WHOLE;
      if (def.result() == null) {
        resolver.global(def.name().text(), span);
      }
      global = resolver.newGlobal(def.name().text(), span);
      if (def.result() == null) {
        throw new SourceError("missing-result-type", span, "`" + global.name() + "` has no result type",
            "only a def that fills a law, declared above it, leaves out `-> T`");
      }
      int mark = terms.scope.mark();
      Term type = functionType(telescope(def.parameters(), true), terms.read(def.result()));
      terms.scope.restore(mark);
      global.declare(Global.Form.DEF, span, type, def.parameters().size(), templateCount(def.parameters()));
    }
    if (global.templateCount() > 0) {
      requireDistinctTemplateNames();
      if (def.body() == null) {
        throw new SourceError("foreign-template", def.span(), "a template cannot be foreign");
      }
    }
    List<Scope.Local> parameters = new ArrayList<>(def.parameters().size());
    for (Parameter parameter : def.parameters()) {
      parameters.add(new Scope.Local(parameter.name().text(), parameter.name().span(), false));
    }
    Term body = def.body() == null ? null : terms.bodies.caseTree(parameters, def.body());
    global.define(body, parameters.size(), position, def.unsafe());
  }

  /** D3: the law that a def of this name fills, or null. A trusted file's laws cannot be filled from outside. */
  private Global unfilledLaw(Expr.Name name) {
    if (module.find(name.text()) == null) {
      return null;
    }
    Global law = resolver.global(name.text(), name.span());
    boolean isOpen = law.lacksFill() && !law.hasFailed();
    return isOpen && (!law.origin().trusted() || law.origin() == module.origin()) ? law : null;
  }

  private void requireFillForm(Declaration.Def def) {
    for (Parameter parameter : def.parameters()) {
      // A bare name is short for one of type Quant.
      if (parameter.mark() == Parameter.Mark.TEMPLATE
          || (parameter.type() != null && !(terms.names.unwrap(parameter.type()) instanceof Expr.QuantType))) {
        throw badFill(parameter.name().span(), "its parameters are bare names");
      }
    }
    if (def.result() != null) {
      throw badFill(def.result().span(), "it has no result type");
    }
    if (def.parameters().size() < global.templateCount()) {
      throw badFill(def.name().span(), "it must name each of the law's `~` parameters");
    }
  }

  private SourceError badFill(Span span, String rule) {
    return new SourceError("bad-fill", span, "this def fills the law `" + global.name() + "`, so " + rule);
  }

  /** D3. */
  private void readLaw(Declaration.Law law) {
    global = resolver.newGlobal(law.name().text(), law.name().span());
    requireDepth(law.clauses().size(), law.name().span());
    List<Parameter> parameters = new ArrayList<>(law.clauses().size());
    List<Term> domains = new ArrayList<>(law.clauses().size());
    for (Declaration.Clause clause : law.clauses()) {
      Parameter parameter = clause.parameter();
      Span span = parameter.name().span();
      Term domain = terms.read(parameter.type());
      parameters.add(parameter);
      domains.add(clause.condition() == null
          ? domain
          : terms.exists(span, parameter.name().text(), domain, clause.condition()));
      terms.scope.introduce(parameter.name().text(), span);
    }
    Term type = terms.read(law.statement());
    int arity = 0;
    for (int i = parameters.size() - 1; i >= 0; i--) {
      Expr.Name name = parameters.get(i).name();
      boolean existential = law.clauses().get(i).existential();
      arity = existential ? 0 : arity + 1;
      type = existential
          ? terms.sugar(name.span(), "Exists", domains.get(i), new Term.Lambda(name.span(), name.text(), false, type))
          : new Term.FunctionType(name.span(), TermReader.quantity(parameters.get(i)), name.text(),
              domains.get(i), type);
    }
    global.declare(Global.Form.LAW, law.name().span(), type, arity, templateCount(parameters));
  }

  /** Reads parameters or fields, each in the scope of those before it, and leaves them in scope. */
  private List<Constructor.Field> telescope(List<Parameter> parameters, boolean allowsTemplates) {
    if (!parameters.isEmpty()) {
      requireDepth(parameters.size(), parameters.getFirst().name().span());
    }
    List<Constructor.Field> fields = new ArrayList<>(parameters.size());
    for (Parameter parameter : parameters) {
      Expr.Name name = parameter.name();
      if (!allowsTemplates && parameter.mark() == Parameter.Mark.TEMPLATE) {
        throw misplacedTilde(name);
      }
      Term type = parameter.type() == null ? new Term.QuantType(name.span()) : terms.read(parameter.type());
      fields.add(new Constructor.Field(name.span(), name.text(), TermReader.quantity(parameter), type));
      terms.scope.introduce(name.text(), name.span());
    }
    return fields;
  }

  /** Parameters and clauses are written as a list, but each is a level of the type. */
  private void requireDepth(int levels, Span span) {
    if (levels > limits.maxDepth()) {
      throw SourceError.tooDeep(span, limits.maxDepth());
    }
  }

  private static Term functionType(List<Constructor.Field> parameters, Term result) {
    Term type = result;
    for (int i = parameters.size() - 1; i >= 0; i--) {
      Constructor.Field parameter = parameters.get(i);
      type = new Term.FunctionType(parameter.span(), parameter.quantity(), parameter.name(), parameter.type(), type);
    }
    return type;
  }

  /** D2: the {@code ~} parameters lead. */
  private static int templateCount(List<Parameter> parameters) {
    int count = 0;
    for (int i = 0; i < parameters.size(); i++) {
      if (parameters.get(i).mark() == Parameter.Mark.TEMPLATE && count++ != i) {
        throw misplacedTilde(parameters.get(i).name());
      }
    }
    return count;
  }

  private static SourceError misplacedTilde(Expr.Name name) {
    return new SourceError("bad-tilde", name.span(), "only the leading parameters of a def or a law may have a `~`");
  }

  /** P1, which a law need only obey once it is filled. */
  private void requireDistinctTemplateNames() {
    Set<String> seen = new HashSet<>();
    Term type = global.type();
    while (seen.size() < global.templateCount() && type instanceof Term.FunctionType parameter) {
      requireNew(parameter.name(), parameter.span(), seen, "`~` parameter");
      type = parameter.codomain();
    }
  }

  private static void requireNew(String name, Span span, Set<String> seen, String what) {
    if (!seen.add(name)) {
      throw new SourceError("duplicate-name", span, "there is already a " + what + " called `" + name + "`");
    }
  }

  /** Takes the name of a declaration that did not parse, if it is free or a law to be filled. */
  private SourceError claimName(Declaration.Broken broken) {
    Expr.Name name = broken.name();
    if (name != null && module.find(name.text()) == null && module.aliasOf(name.text()) == null) {
      global = module.names.global(name.text());
    } else if (name != null && broken.keyword() == Declaration.Keyword.DEF) {
      global = unfilledLaw(name);
      part = Unit.Part.BODY;
    }
    return broken.error();
  }

  /** Leaves the declaration's names in place, so that their users are blocked and not blamed. */
  private void markBroken(Declaration declaration) {
    if (global == null) {
      return;
    }
    global.fail();
    if (global.form() == Global.Form.UNDECLARED || global.form() == Global.Form.DATATYPE) {
      global.declare(Global.Form.BROKEN, declaration.name().span(), null, 0, 0);
    }
    List<Expr.Name> constructors = declaration instanceof Declaration.Broken broken ? broken.constructors()
        : declaration instanceof Declaration.Datatype datatype
            ? datatype.variants().stream().map(Declaration.Variant::name).toList()
            : List.of();
    for (Expr.Name name : constructors) {
      if (resolver.declaredConstructor(name.text()) == null) {
        module.names.constructor(name.text()).declare(global, List.of());
      }
    }
  }
}
