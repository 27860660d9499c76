package dev.rebend.verify;

import dev.rebend.kernel.Constructor;
import dev.rebend.kernel.Context;
import dev.rebend.kernel.Conversion;
import dev.rebend.kernel.Evaluator;
import dev.rebend.kernel.Global;
import dev.rebend.kernel.Problem;
import dev.rebend.kernel.Quantity;
import dev.rebend.kernel.Subtyping;
import dev.rebend.kernel.Term;
import dev.rebend.kernel.TypeError;
import dev.rebend.kernel.Value;
import dev.rebend.load.Module;
import dev.rebend.print.Printer;
import dev.rebend.print.Spelling;
import dev.rebend.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Words one type error, or one goal, in the spelling of the file that it is in. */
public final class Explanation {
  private static final int LONGEST_TERM = 800;
  private static final int LONGEST_VARIABLE_TYPE = 240;
  private static final int MOST_VARIABLES = 24;
  private static final int MOST_CASES = 8;
  private static final long HINT_STEPS = 1_000_000;

  private final Evaluator evaluator;
  private final Module module;
  private final Spelling spelling;
  private final Span span;
  private final List<Value.Variable> variables;

  public Explanation(Evaluator evaluator, Module module, Span span, Context context) {
    this.evaluator = evaluator;
    this.module = module;
    this.spelling = Spellings.in(module);
    this.span = span;
    this.variables = context.variables();
  }

  /** The search for the name that was meant, which passes over all names. Null if the error is no unknown name. */
  public Supplier<String> nameHint(TypeError error) {
    if (error.problem() instanceof Problem.UnknownName(Global global) && !global.name().startsWith("+")) {
      return () -> unknownNameHint(spelling.of(global));
    }
    return error.problem() instanceof Problem.UnknownConstructor(Constructor constructor)
        ? () -> unknownHint(spelling.of(constructor), module.visibleConstructors())
        : null;
  }

  public Diagnostics of(TypeError error) {
    Diagnostics diagnostic = of(error.problem());
    return error.instantiatedAt() == null
        ? diagnostic
        : diagnostic.note("in the instance of a template that is called here", error.instantiatedAt());
  }

  Diagnostics ofTodo(Value goal) {
    return withContext(Verifier.todo(span).detail("goal", show(goal)));
  }

  private Diagnostics of(Problem problem) {
    return switch (problem) {
      case Problem.Mismatch(Value found, Value expected) -> mismatch(found, expected);
      case Problem.NotEqual(Value left, Value right) ->
          withDifference(error("not-equal", "`{==}` needs both sides of the equation to compute to the same")
              .detail("left", show(left)).detail("right", show(right)),
              FirstDifference.ofSides(evaluator, left, right));
      case Problem.MotiveMismatch(Value found, Value goal, Value reversed) -> {
        Diagnostics diagnostic = withDifference(
            error("rewrite-mismatch", "the motive, with `_` as the right side of the equation, is not the goal")
                .detail("expected", show(goal)).detail("found", show(found)),
            FirstDifference.ofTypes(evaluator, goal, found));
        yield !fits(reversed, goal) ? diagnostic : diagnostic.hint(
            "the goal has the equation's left side at `_`, and a rewrite replaces the right side: use `Equal.sym`");
      }
      case Problem.NotAnEquation(Value type) ->
          withContext(error("not-an-equation", "a rewrite's evidence must be an equation").detail("found", show(type)));
      case Problem.UnknownName(Global global) when global.name().startsWith("+") ->
          error("bad-mark", "`+` marks a variable where it is bound, or a datatype that is declared above")
              .hint("to use a variable more than once, put the `+` on its binder");
      case Problem.UnknownName(Global global) -> error("unknown-name", quoted(global) + " is not declared");
      case Problem.UnknownConstructor(Constructor constructor) ->
          error("unknown-constructor", "no constructor `" + spelling.of(constructor) + "` is declared");
      case Problem.NoOwnType(Term term) -> error("needs-annotation", form(term) + " has no type of its own")
          .hint("state it: `x : T = value` in a let, or `{value : T}`");
      case Problem.NotAFunction(Value type) -> withContext(
          error("not-a-function", "this call has more arguments than its function takes").detail("result", show(type)));
      case Problem.WrongForm(Term term, Value expected) ->
          withContext(error("type-mismatch", form(term) + " cannot have the expected type")
              .detail("expected", show(expected)).detail("found", foundForm(term)));
      case Problem.NotADatatype(Global global) -> error("not-a-datatype", quoted(global) + " is not a datatype")
          .hint("a def takes its arguments in parentheses");
      case Problem.ParameterCount(Global datatype, int given) ->
          error("parameter-count", quoted(datatype) + " takes " + datatype.arity() + " parameter(s), not " + given)
              .hint("write them in `<…>`; leading quantities may be left out, "
                  + "all together, if the type is declared above");
      case Problem.FieldCount(Constructor constructor, int given) -> error("field-count",
          "`" + spelling.of(constructor) + "` has " + constructor.fields().size() + " field(s), not " + given);
      case Problem.CannotMatch(Constructor constructor, Value type) ->
          withContext(error("bad-match", constructor == null ? "only a value of a datatype can be matched"
              : "the matched value cannot be `" + spelling.of(constructor) + "{…}`").detail("its type", show(type)));
      case Problem.MissingCases(String scrutinee, Value.Instance remaining) ->
          withContext(missingCases(scrutinee, remaining));
      case Problem.ErasedScrutinee(String name) -> error("erased-match", "live code cannot match `" + name
          + "`, which is erased").hint("remove its `-` or `~`");
      case Problem.ErasedUsed(Value.Variable variable, Span use) ->
          error("erased-use", "`" + variable.name + "` is erased, but live code uses it").note("used here", use)
              .hint("remove its `-`, or use it only in types and erased arguments");
      case Problem.UsedTwice(Value.Variable variable, Span first, Span second) ->
          error("used-twice", "`" + variable.name + "` is affine, but is used more than once")
              .detail("its type", show(variable.type)).note(use(first), first).note(use(second), second)
              .hint("if its type is `Data`, write `+" + variable.name + "` where it is bound");
      case Problem.NotData(String name, Value type) ->
          error("not-data", "`+" + name + "` needs a type of kind `Data`").detail("its type", show(type))
              .hint("functions, `A & B`, `List<A>` and defs declared `-> Type` are not `Data`; `+List<A>` is");
      case Problem.NoBodyYet(Global global) -> error("no-body-yet", "live code cannot use " + quoted(global) + " here: "
          + (global.form() == Global.Form.LAW ? "it has not been proven yet" : "its body has not been checked yet"))
          .note("declared here", global.span())
          .hint(global.form() == Global.Form.LAW ? "a law can be used only below the def that proves it"
              : "only what is defined above can be called, so recursion cannot be mutual");
      case Problem.NoDescent(Global global) ->
          error("no-descent", "this use of " + quoted(global) + " may not terminate")
              .hint("from the left, arguments must be unchanged "
                  + "until one is a part of what its parameter was matched against");
      case Problem.OpenHole(String name, Value goal) ->
          withContext(error("hole", "the hole `?" + name + "` is not filled").detail("goal", show(goal)));
      case Problem.MissingTemplateArguments(Global template) -> error("template-arguments",
          "a live call of " + quoted(template) + " must give its " + template.templateCount() + " `~` argument(s)");
      case Problem.OpenTemplateArgument(Value.Variable variable) -> error("open-template-argument",
          "a template's `~` argument must be closed, but this one mentions `" + variable.name + "`");
      case Problem.InstanceCycle(Global template) ->
          error("instance-cycle",
              "this instance of " + quoted(template) + " is reached again while it is being checked");
      case Problem.EndlessInstances(Global template) ->
          error("endless-instances", "the instances of " + quoted(template) + " nest or grow without end");
      case Problem.NotAKind(Value found) ->
          error("not-a-kind", "a datatype is `Type`, `Data` or `Kind(q)`").detail("found", show(found));
      case Problem.ForeignWithoutIo(Global global) ->
          error("foreign-without-io", "the type of the foreign def " + quoted(global) + " must end in Base's `IO(…)`");
    };
  }

  private Diagnostics mismatch(Value found, Value expected) {
    Diagnostics diagnostic = withDifference(error("type-mismatch", "this term does not have the expected type")
        .detail("expected", show(expected)).detail("found", show(found)),
        FirstDifference.ofTypes(evaluator, expected, found));
    if (found.known() instanceof Value.Equation equation
        && fits(new Value.Equation(/* left= */ equation.right, /* right= */ equation.left, equation.type),
            expected)) {
      diagnostic.hint("the sides of the equation are the other way round: use `Equal.sym`");
    } else if (found.known() instanceof Value.FunctionType && !(expected.known() instanceof Value.FunctionType)) {
      diagnostic.hint("is an argument missing?");
    } else if (found.known() instanceof Value.Kind && expected.known() instanceof Value.Kind) {
      diagnostic.hint("`Data` can be copied, so it holds no live function, `A & B` or `List<A>`; `+List<A>` is `Data`");
    }
    return diagnostic;
  }

  /** Shows the two parts as they are written and, where that says more, as far as they compute. */
  private Diagnostics withDifference(Diagnostics diagnostic, FirstDifference difference) {
    Value first = difference.left();
    Value second = difference.right();
    String written = show(first) + "  ≠  " + show(second);
    diagnostic.detail("first difference", written);
    if (first.known() != null && second.known() != null) {
      String computed = computed(first.known()) + "  ≠  " + computed(second.known());
      if (!computed.equals(written)) {
        diagnostic.detail("which computes to", computed);
      }
      if (callsPrimitive(first.known()) || callsPrimitive(second.known())) {
        diagnostic.hint("primitives such as `F32.add` never compute in a proof; test such a law in REFERENCE.bend");
      }
    }
    return withContext(diagnostic);
  }

  /** A number is computed whole, so that it reads the same whether or not native arithmetic got to it. */
  private String computed(Value reduced) {
    return !FirstDifference.isLiteralData(reduced, evaluator.literals()) ? show(reduced)
        : new Printer(evaluator, spelling, Printer.Style.NORMAL, variables).abridge(reduced, LONGEST_TERM);
  }

  private static boolean callsPrimitive(Value value) {
    return value instanceof Value.Application call && call.head instanceof Value.Constant head
        && head.global.isPrimitive();
  }

  private Diagnostics missingCases(String scrutinee, Value.Instance remaining) {
    List<Constructor> missing = remaining.datatype.constructors().stream().filter(remaining::has).toList();
    String subject = scrutinee.equals("_") ? "for " : "where `" + scrutinee + "` is ";
    return error("missing-cases", "this match has no case " + subject + missing.stream().limit(MOST_CASES)
        .map(constructor -> "`" + spelling.of(constructor) + "{…}`").collect(Collectors.joining(" or "))
        + (missing.size() > MOST_CASES ? " and " + (missing.size() - MOST_CASES) + " more" : ""));
  }

  private String unknownNameHint(String name) {
    if (module.visibleConstructors().contains(name)) {
      return "it is a constructor: write `" + name + "{…}`";
    }
    List<String> visible = new ArrayList<>(module.visibleGlobals());
    variables.forEach(variable -> visible.add(variable.name));
    return unknownHint(name, visible);
  }

  private String unknownHint(String name, List<String> visible) {
    String near = NearNames.hint(name, visible);
    return near != null || module.find("Nat") != null ? near : "if it is one of Base's, add `import Base`";
  }

  private Diagnostics withContext(Diagnostics diagnostic) {
    int first = Math.max(0, variables.size() - MOST_VARIABLES);
    for (int i = first; i < variables.size(); i++) {
      Value.Variable variable = variables.get(i);
      String mark = variable.level < 0 ? "~"
          : variable.quantity == Quantity.ERASED ? "-" : variable.quantity == Quantity.REUSABLE ? "+" : "";
      Printer printer = new Printer(evaluator, spelling, Printer.Style.FOLDED, variables);
      diagnostic.variable(mark + variable.name, printer.abridge(variable.type, LONGEST_VARIABLE_TYPE)
          + (variable.value == null ? "" : " = " + printer.abridge(variable.value, LONGEST_VARIABLE_TYPE)));
    }
    return diagnostic;
  }

  private boolean fits(Value type, Value expected) {
    boolean[] fits = {false};
    Subtyping subtyping = new Subtyping(evaluator, new Conversion(evaluator));
    evaluator.budget().aside(HINT_STEPS, () -> fits[0] = subtyping.fits(type, expected));
    return fits[0];
  }

  private String foundForm(Term term) {
    return term instanceof Term.Construct construct && construct.constructor().datatype() != null
        ? "`" + spelling.of(construct.constructor()) + "{…}`, of type "
            + spelling.of(construct.constructor().datatype())
        : term instanceof Term.Literal literal ? show(literal.value()) : form(term);
  }

  private static String form(Term term) {
    return switch (term) {
      case Term.Lambda _ -> "a function";
      case Term.Match _, Term.EmptyMatch _ -> "a match";
      case Term.Construct _ -> "this constructor";
      case Term.Literal _ -> "this literal";
      case Term.Reflexivity _ -> "`{==}`";
      case Term.Rewrite _ -> "a rewrite";
      case Term.Let _ -> "a let";
      default -> "a hole";
    };
  }

  private static String use(Span place) {
    return place.end() - place.start() < LONGEST_VARIABLE_TYPE ? "used by `" + place.text() + "`" : "used here";
  }

  /** A value in folded form, bounded in size. */
  public String show(Value value) {
    return new Printer(evaluator, spelling, Printer.Style.FOLDED, variables).abridge(value, LONGEST_TERM);
  }

  private String quoted(Global global) {
    return "`" + spelling.of(global) + "`";
  }

  private Diagnostics error(String code, String message) {
    return Diagnostics.error(code, span, message);
  }
}
