package dev.rebend.replay;

import dev.rebend.kernel.Budget;
import dev.rebend.kernel.Evaluator;
import dev.rebend.kernel.Global;
import dev.rebend.kernel.Term;
import dev.rebend.kernel.Value;
import dev.rebend.report.Evidence;
import dev.rebend.report.Status;
import dev.rebend.source.Span;
import dev.rebend.tensor.TensorTooLargeException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** Runs one theorem on one instance: its conclusion, then its proof, and beside both the reference laws. */
final class Trial {
  /** {@code STATEMENT_ONLY} is an instance on which the conclusion held, but whose proof did not finish. */
  enum Result { HELD, STATEMENT_ONLY, REFUTED, NO_WITNESS, DROPPED }

  /** Ends the walk of a proof at its first false step. */
  private static final class Stop extends RuntimeException {
    private static final long serialVersionUID = 1;

    Stop() {
      super(null, null, false, false);
    }
  }

  private record Call(Binding binding, Value[] arguments) {}

  /** How far the proofs of lemmas are followed when nothing calls for more; each is a theorem of its own too. */
  private static final long LEMMA_STEPS = 30_000;
  private static final int CONCLUSION_SAMPLES = 6;
  private static final String OUT_OF_STEPS = "it ran out of steps";

  private final Subject subject;
  private final Attempt instance;
  private final Session session;
  private final Evaluator evaluator;
  private final SplittableRandom random;
  private final Deque<Call> calls = new ArrayDeque<>();
  private final Value[] arguments;
  private Stepper stepper;
  private Refutation refutation;
  private Result result = Result.DROPPED;
  private String reason = OUT_OF_STEPS;
  private boolean isTrivial;

  /** A theorem, and how it is run. {@code bindings} are by the def that they bind. */
  record Subject(Global theorem, int parameters, boolean hasProof, Map<Global, List<Binding>> bindings) {}

  Trial(Subject subject, Attempt instance, long seed) {
    this.subject = subject;
    this.instance = instance;
    this.session = instance.session;
    this.evaluator = session.evaluator();
    this.random = new SplittableRandom(seed);
    this.arguments = instance.parameters.toArray(Value.NONE);
  }

  Result run(long steps) {
    session.primitives().watch(subject.hasProof && !subject.bindings.isEmpty() ? this::noteCall : null);
    try {
      boolean finished = evaluator.budget().attempt(steps, this::conclusionThenProof);
      if (refutation != null && !finished && instance.restsOnSampling()) {
        throw new Dropped(OUT_OF_STEPS);
      }
    } catch (Stop stop) {
      // The refutation has been recorded.
    } catch (Dropped | TensorTooLargeException | Attempt.Rejected dropped) {
      reason = dropped.getMessage();
      refutation = null;
      result = Result.DROPPED;
    } finally {
      session.primitives().watch(null);
    }
    if (refutation != null && refutation.byReference() == null && instance.restsOnSampling() && isCertain()) {
      reason = "a sampled hypothesis fails where the proof uses it";
      refutation = null;
      return Result.DROPPED;
    }
    return refutation != null ? Result.REFUTED : result;
  }

  /** If a theorem with sound evidence seems false, it is a hypothesis that failed, at a value that no sample hit. */
  private boolean isCertain() {
    Library library = session.library();
    return library.verification().statusOf(subject.theorem) == Status.VERIFIED && (!library.hasCircularEvidence()
        || library.verification().theorems().evidenceOf(subject.theorem) == Evidence.LIVE);
  }

  private void conclusionThenProof() {
    Global theorem = subject.theorem;
    Value conclusion = evaluator.delay(theorem.type(), null);
    for (Value argument : arguments) {
      conclusion = evaluator.codomain((Value.FunctionType) evaluator.head(conclusion), argument);
    }
    Judge judge = new Judge(session, random, CONCLUSION_SAMPLES);
    Truth truth = judge.decide(conclusion, null);
    if (truth == Truth.FALSE) {
      refutation = new Refutation("conclusion", theorem, theorem.span(), judge.falsehood(), null);
    }
    isTrivial = judge.wasTrivial();
    result = truth == Truth.TRUE ? Result.STATEMENT_ONLY : Result.DROPPED;
    if (subject.hasProof) {
      runProof(conclusion);
    } else if (truth == Truth.UNKNOWN && judge.obstacle() == null) {
      result = session.witness(conclusion, random) == null ? Result.NO_WITNESS : Result.HELD;
    } else if (truth == Truth.UNKNOWN) {
      throw new Dropped(judge.obstacle());
    } else {
      result = Result.HELD;
    }
  }

  private void runProof(Value conclusion) {
    Global theorem = subject.theorem;
    if (refutation != null && !instance.restsOnSampling()) {
      return;
    }
    stepper = new Stepper(this, session, random);
    stepper.walk(theorem, arguments);
    if (result != Result.STATEMENT_ONLY || !(conclusion.known() instanceof Value.Equation)) {
      Judge judge = new Judge(session, random, 2);
      Truth truth = judge.decide(conclusion, new Value.Application(theorem.value(), arguments));
      settle(truth, judge, "conclusion", theorem, theorem.span());
      if (truth == Truth.UNKNOWN && (judge.obstacle() != null || session.witness(conclusion, random) == null)) {
        throw new Dropped(judge.obstacle() != null ? judge.obstacle() : "its proof gives no witness");
      }
      isTrivial = judge.wasTrivial();
    }
    compareCalls("conclusion", theorem, theorem.span());
    Budget budget = evaluator.budget();
    boolean mayLoop = session.library().verification().statusOf(theorem) == Status.UNSAFE;
    result = mayLoop ? Result.STATEMENT_ONLY : Result.HELD;
    long lemmaSteps = refutation != null ? budget.remaining() : mayLoop ? 4 * LEMMA_STEPS : LEMMA_STEPS;
    if (budget.attempt(lemmaSteps, stepper::walkLemmas)) {
      result = Result.HELD;
    }
  }

  /** Decides one step of a proof. A false one that only applies a hypothesis shows that the hypothesis fails. */
  void step(Value claim, String step, Global definition, Span span, boolean appliesHypothesis) {
    Judge judge = new Judge(session, random, 1);
    Truth truth = judge.decide(claim, null);
    if (truth == Truth.FALSE && appliesHypothesis && instance.restsOnSampling()) {
      throw new Dropped("a sampled hypothesis fails where the proof uses it");
    }
    settle(truth, judge, step, definition, span);
    compareCalls(step, definition, span);
  }

  /** With a sampled hypothesis, the proof runs on: a later step may show that the hypothesis was at fault. */
  private void settle(Truth truth, Judge judge, String step, Global definition, Span span) {
    if (truth == Truth.FALSE && refutation == null) {
      refutation = new Refutation(step, definition, span, judge.falsehood(), null);
      if (!instance.restsOnSampling()) {
        throw new Stop();
      }
    }
  }

  private void noteCall(Global function, Value[] callArguments) {
    for (Binding binding : subject.bindings.getOrDefault(function, List.of())) {
      // Evaluation comes back to a call after each argument that it had to reduce.
      if (calls.stream().noneMatch(call -> call.arguments == callArguments && call.binding == binding)) {
        calls.add(new Call(binding, callArguments));
      }
    }
  }

  /** Compares each call of a bound def that this step made with what its reference law says. */
  private void compareCalls(String step, Global definition, Span span) {
    Primitives.CallWatcher watcher = session.primitives().watch(null);
    for (Call call = calls.poll(); call != null; call = calls.poll()) {
      Value claim = call.binding.claimAbout(call.arguments, session);
      Judge judge = new Judge(session, random, 1);
      if (claim != null && judge.decide(claim, null) == Truth.FALSE) {
        refutation = new Refutation(step, definition, span, judge.falsehood(), call.binding.law());
        throw new Stop();
      }
    }
    session.primitives().watch(watcher);
  }

  Refutation refutation() {
    return refutation;
  }

  /** Why the instance was dropped. */
  String reason() {
    return reason;
  }

  boolean isTrivial() {
    return isTrivial;
  }

  /** The leaves of the theorem's case tree that ran. */
  List<Term> leaves() {
    return stepper == null ? List.of() : stepper.leavesOf(subject.theorem);
  }

  Attempt instance() {
    return instance;
  }
}
