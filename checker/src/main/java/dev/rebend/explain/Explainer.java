package dev.rebend.explain;

import dev.rebend.kernel.Budget;
import dev.rebend.kernel.Evaluator;
import dev.rebend.kernel.Global;
import dev.rebend.load.Dependencies;
import dev.rebend.load.Program;
import dev.rebend.load.Unit;
import dev.rebend.print.Spelling;
import dev.rebend.report.Proof;
import dev.rebend.report.Status;
import dev.rebend.verify.Spellings;
import dev.rebend.verify.Verification;
import dev.rebend.verify.Workers;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Says how declarations that have been checked are proven or defined. It has no part in any verdict. */
public final class Explainer {
  /** The most that is said of one declaration. */
  record Bounds(int statementLength, int assumptions, int steps, int goalLength) {}

  private static final Bounds ALONE = new Bounds(20_000, Integer.MAX_VALUE, 5_000, 2_000);
  private static final Bounds AMONG_FEW = new Bounds(2_000, 40, 200, 600);
  private static final Bounds AMONG_MANY = new Bounds(800, 12, 40, 240);
  private static final Bounds AMONG_THOUSANDS = new Bounds(240, 4, 4, 120);
  /** A check that ran out of steps once is not given them all again. */
  private static final long STEPS_WHEN_UNDECIDED = 2_000_000;

  private final Verification verification;
  private final Program program;
  private final boolean useNatives;
  private final Spelling spelling;
  private final Assumptions assumptions;
  private final Map<Global, Unit> bodies = new HashMap<>();
  private final Set<Global> inStatements = new HashSet<>();

  private Explainer(Verification verification, boolean useNatives, List<Global> subjects) {
    this.verification = verification;
    this.program = verification.program();
    this.useNatives = useNatives;
    this.spelling = Spellings.ofReport(program);
    this.assumptions = new Assumptions(subjects, verification, spelling);
    for (Unit unit : program.units()) {
      if (unit.global() != null) {
        inStatements.addAll(Dependencies.ofSignature(unit.global()));
        if (unit.hasBody()) {
          bodies.put(unit.global(), unit);
        }
      }
    }
  }

  /** One declaration at full length. It may be Base's. */
  public static Proof explain(Global global, Verification verification, boolean useNatives) {
    return new Explainer(verification, useNatives, List.of(global)).proofOf(global, ALONE);
  }

  /** Every declaration but Base's. The more there are, the less is said of each. */
  public static Map<Global, Proof> explainAll(Verification verification, boolean useNatives, Workers workers) {
    List<Global> globals = verification.program().units().stream().filter(Unit::hasSignature).map(Unit::global)
        .filter(global -> global != null && !global.origin().trusted()).toList();
    Bounds bounds = globals.size() <= 300 ? AMONG_FEW : globals.size() <= 4_000 ? AMONG_MANY : AMONG_THOUSANDS;
    Explainer explainer = new Explainer(verification, useNatives, globals);
    Proof[] proofs = new Proof[globals.size()];
    workers.forEach(proofs.length, index -> proofs[index] = explainer.proofOf(globals.get(index), bounds));
    Map<Global, Proof> byGlobal = new HashMap<>();
    for (int i = 0; i < proofs.length; i++) {
      byGlobal.put(globals.get(i), proofs[i]);
    }
    return byGlobal;
  }

  private Proof proofOf(Global global, Bounds bounds) {
    List<String> uses = Dependencies.of(global).stream()
        .filter(used -> used != global && used.form() != Global.Form.UNDECLARED).map(spelling::of).sorted().toList();
    String statement = null;
    List<Proof.Step> steps = List.of();
    try {
      statement = Statements.of(global, program, bounds.statementLength);
      steps = stepsOf(global, bounds);
    } catch (Budget.Exhausted | StackOverflowError pastLimit) {
      // What is too large to show is left out, and the verdict stands.
    }
    return new Proof(uses, assumptions.of(global, bounds.assumptions), statement, steps);
  }

  private List<Proof.Step> stepsOf(Global global, Bounds bounds) {
    if (global.body() == null || verification.theorems().evidenceOf(global) == null) {
      return List.of();
    }
    Unit unit = bodies.get(global);
    boolean mayRunAway = Set.of(Status.UNDECIDED, Status.BLOCKED).contains(verification.statusOf(global));
    Budget budget = mayRunAway
        ? new Budget(Math.min(STEPS_WHEN_UNDECIDED, program.limits().maxSteps()), program.limits().maxDepth())
        : program.limits().newBudget();
    Evaluator evaluator =
        Evaluator.at(unit == null ? Integer.MAX_VALUE : unit.position(), program.literals(), budget, useNatives);
    Spelling inFile = Spellings.in(unit == null ? program.prelude() : unit.module());
    return new Steps(new Goals(global, evaluator, inFile), inFile, bounds, this::isLemma).of(global.body());
  }

  /** A def that builds a record with proofs inside, and that statements speak of, is only data as an argument. */
  private boolean isLemma(Global callee, boolean isArgument) {
    return verification.theorems().givesEvidence(callee)
        ? !isArgument || !inStatements.contains(callee) || Propositions.isProvenBy(callee)
        : callee.form() == Global.Form.LAW && Propositions.isProvenBy(callee);
  }
}
