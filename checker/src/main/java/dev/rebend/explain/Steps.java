package dev.rebend.explain;

import dev.rebend.kernel.Constructor;
import dev.rebend.kernel.Global;
import dev.rebend.kernel.Term;
import dev.rebend.print.Spelling;
import dev.rebend.report.Proof;
import dev.rebend.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.BiPredicate;

/** Reads one proof as a list of steps. What the check never reached is left out. */
final class Steps {
  private static final int LONGEST_LABEL = 100;
  private static final Map<String, String> OF_BASE =
      Map.of("Equal.sym", "sym", "Equal.trans", "trans", "Equal.cong", "cong", "Empty.absurd", "lemma");

  private final Goals goals;
  private final Spelling spelling;
  private final Explainer.Bounds bounds;
  private final BiPredicate<Global, Boolean> isLemma;
  private final List<Proof.Step> steps = new ArrayList<>();
  private Span firstOmitted;
  private int omitted;

  /** {@code isLemma} is asked of a callee, and is told whether the call is an argument. */
  Steps(Goals goals, Spelling spelling, Explainer.Bounds bounds, BiPredicate<Global, Boolean> isLemma) {
    this.goals = goals;
    this.spelling = spelling;
    this.bounds = bounds;
    this.isLemma = isLemma;
  }

  List<Proof.Step> of(Term body) {
    walk(body, 0, false);
    if (omitted > 0) {
      steps.add(
          new Proof.Step(0, Proof.OMITTED, omitted + " more", firstOmitted.file().name(), firstOmitted.line(), null));
    }
    return steps;
  }

  private void walk(Term term, int depth, boolean isArgument) {
    switch (term) {
      case Term.Lambda lambda -> walk(lambda.body(), depth, isArgument);
      case Term.Annotation annotation -> walk(annotation.term(), depth, isArgument);
      case Term.Match match -> cases(match, depth);
      case Term.Let let -> {
        goals.infer(let.value(), let);
        walk(let.value(), depth, true);
        walk(let.body(), depth, isArgument);
      }
      case Term.Rewrite rewrite -> {
        add(depth, "rewrite", excerpt(rewrite.evidence().span()), rewrite.span(), rewrite);
        goals.infer(rewrite.evidence(), rewrite);
        walk(rewrite.evidence(), depth + 1, false);
        walk(rewrite.body(), depth, false);
      }
      case Term.Reflexivity _ -> add(depth, "reflexivity", "{==}", term.span(), term);
      case Term.Hole hole -> add(depth, "hole", "?" + hole.name(), term.span(), term);
      case Term.Reference _ -> call(term, term, Term.NONE, depth, isArgument);
      case Term.Application call -> call(term, call.head(), call.arguments(), depth, isArgument);
      case Term.Construct construct -> walkArguments(construct.fields(), depth);
      default -> {}
    }
  }

  private void walkArguments(Term[] arguments, int depth) {
    for (Term argument : arguments) {
      walk(argument, depth, true);
    }
  }

  private void call(Term call, Term head, Term[] arguments, int depth, boolean isArgument) {
    if (head instanceof Term.Reference name) {
      Global callee = name.global();
      String kind = callee.origin().trusted() && OF_BASE.containsKey(callee.name()) ? OF_BASE.get(callee.name())
          : isLemma.test(callee, isArgument) ? "lemma" : null;
      if (kind != null) {
        add(depth, kind, spelling.of(callee), call.span(), call);
      }
      walkArguments(arguments, kind == null ? depth : depth + 1);
    } else {
      walk(head, depth, isArgument);
      walkArguments(arguments, depth);
    }
  }

  private void cases(Term.Match match, int depth) {
    Constructor constructor = match.constructor();
    boolean onlyUnpacks = constructor.datatype() != null && constructor.datatype().constructors().size() == 1;
    Term arm = pastBinders(match.hit());
    Span place = !constructor.fields().isEmpty() && match.hit() instanceof Term.Lambda field ? field.span()
        : arm.span();
    add(depth, "case", pattern(match), place, arm);
    walk(arm, onlyUnpacks ? depth : depth + 1, false);
    if (match.miss() instanceof Term.Match next) {
      cases(next, depth);
    } else if (!(match.miss() instanceof Term.EmptyMatch)) {
      Term otherwise = pastBinders(match.miss());
      add(depth, "case", "_", match.miss().span(), otherwise);
      walk(otherwise, depth + 1, false);
    }
  }

  /** A field that is matched in its turn has no name here. */
  private String pattern(Term.Match match) {
    StringJoiner fields = new StringJoiner(", ", spelling.of(match.constructor()) + "{", "}");
    Term rest = match.hit();
    for (int i = 0; i < match.constructor().fields().size(); i++) {
      fields.add(rest instanceof Term.Lambda lambda ? lambda.name() : "…");
      rest = rest instanceof Term.Lambda lambda ? lambda.body() : rest;
    }
    return fields.toString();
  }

  private static Term pastBinders(Term term) {
    Term rest = term;
    while (rest instanceof Term.Lambda lambda) {
      rest = lambda.body();
    }
    return rest;
  }

  private static String excerpt(Span span) {
    String text = span.text().replaceAll("\\s+", " ");
    return text.codePointCount(0, text.length()) <= LONGEST_LABEL ? text
        : text.substring(0, text.offsetByCodePoints(0, LONGEST_LABEL)) + "…";
  }

  private void add(int depth, String kind, String label, Span place, Term prover) {
    if (!goals.wasReached(prover)) {
      return;
    }
    if (steps.size() < bounds.steps()) {
      // In the middle of a nested pattern the goal still has the fields to come as its parameters.
      String goal = prover instanceof Term.Match ? null : goals.textOf(prover, bounds.goalLength());
      steps.add(new Proof.Step(depth, kind, label, place.file().name(), place.line(), goal));
    } else if (omitted++ == 0) {
      firstOmitted = place;
    }
  }
}
