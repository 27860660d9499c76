package dev.rebend.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import org.junit.jupiter.api.Test;

class BudgetTest {
  private final Budget budget = new Budget(100, 2);

  @Test
  void allOfTheStepsMayBeSpent() {
    budget.spend(60);
    assertThat(budget.remaining()).isEqualTo(40);
    budget.spend(40);

    assertRunsOutOf(Budget.Resource.STEPS, () -> budget.spend(1));
  }

  @Test
  void theLimitHoldsPastALookAtTheMemory() {
    Budget large = new Budget(3_000_000, 1);
    large.spend(2_000_000);
    large.spend(1_000_000);

    assertRunsOutOf(Budget.Resource.STEPS, () -> large.spend(1));
  }

  @Test
  void allOfTheDepthMayBeUsedAgain() {
    budget.descend();
    budget.descend();
    budget.ascend();
    budget.descend();

    assertRunsOutOf(Budget.Resource.DEPTH, budget::descend);
  }

  @Test
  void anAttemptHasItsOwnLimitAndIsCharged() {
    budget.spend(20);

    assertThat(budget.attempt(10, () -> budget.spend(10))).isTrue();
    assertThat(budget.attempt(10, () -> budget.spend(11))).isFalse();
    assertThat(budget.attempt(10, () -> budget.spend(59))).isFalse();
    assertThat(budget.remaining()).isZero();
  }

  @Test
  void anAttemptCannotHideTheEndOfTheBudget() {
    assertRunsOutOf(Budget.Resource.STEPS, () -> budget.attempt(1_000, () -> budget.spend(101)));
  }

  @Test
  void anAttemptCannotHideALackOfMemory() {
    assertRunsOutOf(Budget.Resource.MEMORY, () -> budget.attempt(10, () -> {
      throw new Budget.Exhausted(Budget.Resource.MEMORY);
    }));
  }

  @Test
  void anAttemptThatGoesTooDeepGivesItsDepthBack() {
    assertThat(budget.attempt(10, () -> {
      budget.descend();
      budget.descend();
      budget.descend();
    })).isFalse();

    assertThat(budget.attempt(10, budget::descend)).isTrue();
  }

  @Test
  void workAsideIsLimitedButNotCharged() {
    budget.spend(90);

    assertThat(budget.aside(500, () -> budget.spend(500))).isTrue();
    assertThat(budget.aside(500, () -> budget.spend(501))).isFalse();
    assertThat(budget.spent()).isEqualTo(90);
    assertThat(budget.remaining()).isEqualTo(10);
  }

  private static void assertRunsOutOf(Budget.Resource resource, Runnable work) {
    assertThatExceptionOfType(Budget.Exhausted.class).isThrownBy(work::run)
        .extracting(Budget.Exhausted::resource).isEqualTo(resource);
  }
}
