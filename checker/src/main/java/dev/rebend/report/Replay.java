package dev.rebend.report;

import java.util.List;
import java.util.Map;

/**
 * What running one theorem showed. What does not apply is null, or empty.
 *
 * @param instances the distinct instances that met the hypotheses and were run
 * @param trivial those of them whose conclusion only compared {@code None{}} or {@code Fail{…}} with the same
 * @param dropped the instances that ran out of budget, or broke a sampled hypothesis where the proof applied it
 * @param reason why it was skipped or unexercised, or why only its statement was run
 * @param hypothesis the parameter that ruled out most candidates, if none was left
 * @param branches the cases of its proof, and how many instances ran each
 * @param counterexample each parameter's value as a term that {@code rebend eval} reads
 * @param failure what broke on the counterexample
 * @param cached true if this came from the cache
 */
public record Replay(Outcome outcome, int instances, int trivial, int dropped, String reason, String hypothesis,
    List<Branch> branches, Map<String, String> counterexample, Failure failure, Boolean cached) {
  int branchesRun() {
    int run = 0;
    for (Branch branch : branches) {
      run += branch.runs() > 0 ? 1 : 0;
    }
    return run;
  }

  /** One leaf of a proof's case tree. One that only refutes its own hypotheses cannot be reached. */
  public record Branch(String pattern, String file, int line, int runs) {}

  /**
   * The step at which two values that should be equal were not.
   *
   * @param step {@code conclusion}, {@code {==}}, {@code rewrite}, a lemma's name, or {@code reference law NAME}
   * @param definition the declaration that the step is written in
   * @param left null, like {@code right}, if what failed is not an equation
   * @param floats the floats of the counterexample and of the first difference, each with its bits
   * @param restsOnSampling whether a hypothesis about all values of a type was only tested on some
   */
  public record Failure(String step, String definition, String file, int line, int column, String claim, String left,
      String right, Map<String, String> floats, TensorMismatch tensors, boolean restsOnSampling) {}

  /**
   * Two tensors that differ.
   *
   * @param coordinate of the first cell that differs; null if the dims do
   */
  public record TensorMismatch(Cells left, Cells right, List<Long> coordinate, String leftCell, String rightCell) {}

  /** A tensor's dims and its values in row-major order. */
  public record Cells(List<Long> dims, List<String> values) {}
}
