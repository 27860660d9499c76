package dev.rebend.explain;

import dev.rebend.kernel.Evaluator;
import dev.rebend.kernel.Global;
import dev.rebend.load.Program;
import dev.rebend.print.Printer;
import dev.rebend.verify.Spellings;
import java.util.List;

/** A declaration's type as text. */
public final class Statements {
  private Statements() {}

  /** Folded, as the declaration's own file would write it, and cut at {@code length}. Null if it was not read. */
  public static String of(Global global, Program program, int length) {
    if (global.type() == null) {
      return null;
    }
    Evaluator evaluator = Evaluator.at(0, program.literals(), program.limits().newBudget(), false);
    return new Printer(evaluator, Spellings.in(program.moduleOf(global.span())), Printer.Style.FOLDED, List.of())
        .abridge(evaluator.delay(global.type(), null), length);
  }
}
