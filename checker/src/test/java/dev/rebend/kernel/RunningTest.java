package dev.rebend.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.rebend.Project;
import dev.rebend.load.Limits;
import dev.rebend.load.Loader;
import dev.rebend.load.Program;
import dev.rebend.load.Sources;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** The hooks through which replay runs a program on the kernel's evaluator. */
class RunningTest {
  private static final String TEXT = """
      import Base
      def same(x: F32) -> F32: x
      def negated() -> F32: F32.neg(same(1.0))
      def rewritten(e: {0n == 0n : Nat}) -> Bool: %e : Bool; True{}
      def at_true(f: Bool -> Bool) -> Bool: f(True{})
      def passed_on(b: Bool) -> Bool: b
      def inspected(b: Bool) -> Bool: Bool.not(passed_on(b))
      """;

  /** A value that notes what its result is wanted for. */
  private static final class Asked extends Value.Supplied {
    private final Value answer;
    private Value destination;

    Asked(Value answer) {
      this.answer = answer;
    }

    @Override
    protected Value supply(Value wantedFor) {
      destination = wantedFor;
      return answer;
    }
  }

  private static final class Identity extends Value.StandIn {
    @Override
    protected Value apply(Value argument) {
      return argument;
    }
  }

  @AutoClose
  private final Project project = new Project();
  private final List<String> calls = new ArrayList<>();
  private final Program program;
  private final Evaluator evaluator;
  private final Value yes;

  RunningTest() throws Sources.Unreadable {
    program = new Loader(null, project.path("store"), Limits.DEFAULT).load(project.write("main.bend", TEXT), null);
    evaluator = Evaluator.running((function, arguments) -> {
      boolean isReduced = arguments.length > 0 && arguments[0].known() != null;
      calls.add(function.name() + (isReduced ? " on a result" : ""));
      return function.isPrimitive() ? arguments[0] : null;
    }, program.literals(), new Budget(10_000, 100), true);
    yes = program.literals().bool(true);
  }

  @Test
  void noCheckerAcceptsAnEvaluatorThatComputesPrimitives() {
    assertThatIllegalArgumentException().isThrownBy(() -> new DeclarationChecker(evaluator, new Observer() {}));
  }

  @Test
  void aPrimitiveIsCalledOnceItsArgumentsAreReduced() {
    assertThat(evaluator.head(call("negated"))).isInstanceOf(Value.Word.class);
    assertThat(calls).containsExactly("negated", "same on a result", "F32.neg on a result");
  }

  @Test
  void aRewriteIsItsBodyAndAnArgumentWaitsUntilItIsNeeded() {
    Asked evidence = new Asked(Value.REFLEXIVITY);

    assertThat(evaluator.head(call("rewritten", evidence))).isSameAs(yes);
    assertThat(evidence.known()).isNull();
  }

  @Test
  void aStandInIsApplied() {
    assertThat(evaluator.head(call("at_true", new Identity()))).isSameAs(yes);
  }

  @Test
  void aSuppliedValueLearnsWhoseResultItWillBe() {
    Asked asked = new Asked(yes);
    Value call = call("passed_on", asked);

    assertThat(evaluator.head(call)).isSameAs(yes);
    assertThat(asked.destination).isSameAs(call);
  }

  @Test
  void aValueThatIsInspectedOrCalledIsNotTheResult() {
    Asked inspected = new Asked(yes);
    Asked function = new Asked(new Identity());
    Value inspection = call("inspected", inspected);

    evaluator.head(inspection);
    evaluator.head(call("at_true", function));

    assertThat(inspected.destination).isNotNull().isNotSameAs(inspection).isNotSameAs(inspected);
    assertThat(function.destination).isSameAs(function);
  }

  /** Otherwise a long computation would hold on to all that it has been through. */
  @Test
  void aThunkOfAnUnfoldingLetsGoOfItsSource() {
    Value.Thunk thunk = (Value.Thunk) evaluator.delay(program.entry().find("negated").body(), null, false);

    evaluator.head(thunk);

    assertThat(thunk.term).isNull();
  }

  private Value call(String name, Value... arguments) {
    return new Value.Application(program.entry().find(name).value(), arguments);
  }
}
