package dev.rebend.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rebend.Project;
import dev.rebend.load.Limits;
import dev.rebend.load.Loader;
import dev.rebend.load.Program;
import dev.rebend.load.Sources;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** What the checks of different declarations share, and so what one of them may do to another. */
class SharingTest {
  @AutoClose
  private final Project project = new Project();
  private final Program program;
  private final Evaluator evaluator;

  SharingTest() throws Sources.Unreadable {
    program = new Loader(null, project.path("store"), Limits.DEFAULT).load(project.write("main.bend", """
        import Base
        def number() -> Nat: 2n
        def word() -> U32: 2
        def text() -> String: "ab"
        """), null);
    evaluator = Evaluator.at(Integer.MAX_VALUE, program.literals(), new Budget(10_000, 100), true);
  }

  @Test
  void conversionRemembersNothingInLiteralsAndKinds() {
    Conversion conversion = new Conversion(evaluator);
    List<Value> literals = List.of(valueOf("number"), valueOf("word"), valueOf("text"));

    for (Value literal : literals) {
      assertThat(conversion.equal(literal, program.literals().open(literal))).isTrue();
      assertThat(literal.equal).isNull();
    }
    assertThat(conversion.equal(Value.DATA, new Value.Kind(Value.TWO))).isTrue();
    assertThat(Value.DATA.equal).isNull();
  }

  @Test
  void aDefThatHasFailedNoLongerUnfolds() {
    assertThat(valueOf("number")).isInstanceOf(Value.Natural.class);

    program.entry().find("number").fail();

    assertThat(valueOf("number")).isInstanceOf(Value.Application.class);
  }

  private Value valueOf(String def) {
    return evaluator.head(new Value.Application(program.entry().find(def).value(), Value.NONE));
  }
}
