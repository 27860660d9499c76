package dev.rebend.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rebend.load.Limits;
import dev.rebend.load.Loader;
import dev.rebend.load.Program;
import dev.rebend.load.Sources;
import dev.rebend.load.Unit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * Steps decide which proofs fit a budget, so a change in them must be meant. More steps can be a lost shortcut, and
 * fewer can be work that is no longer counted, and so no longer bounded.
 */
class WorkTest {
  private static final Path FILE = Path.of("src/test/resources/work.bend");
  private static final String MARK = "#! ";

  @Test
  void eachDeclarationTakesTheStepsThatItIsMarkedWith() throws IOException, Sources.Unreadable {
    List<String> lines = Files.readAllLines(FILE);
    Program program = new Loader(null, FILE.resolveSibling("no-store"), Limits.DEFAULT).load(FILE, null);

    List<String> measured = program.units().stream().filter(unit -> lines.get(unit.span().line() - 1).contains(MARK))
        .map(unit -> unit.global().name() + " " + stepsOf(unit, program)).toList();

    assertThat(measured).isNotEmpty().containsExactlyElementsOf(lines.stream().filter(line -> line.contains(MARK))
        .map(line -> line.replaceAll("def (\\w+).*" + MARK, "$1 ")).toList());
  }

  private static long stepsOf(Unit unit, Program program) {
    Budget budget = new Budget(30_000_000, 1_000);
    Evaluator evaluator = Evaluator.at(unit.position(), program.literals(), budget, true);
    DeclarationChecker checker = new DeclarationChecker(evaluator, new Observer() {});
    checker.checkSignature(unit.global());
    checker.checkBody(unit.global());
    return budget.spent();
  }
}
