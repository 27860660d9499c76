package dev.rebend.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.Test;

class BudgetTest {
  /** A budget whose heap is as full as the given shares say, one for each look. */
  private static final class Heap extends Budget {
    private final Deque<Double> shares;

    Heap(Double... shares) {
      super(Long.MAX_VALUE, 1);
      this.shares = new ArrayDeque<>(List.of(shares));
    }

    @Override
    double heapShare() {
      return shares.pop();
    }
  }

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
    large.spend(1_500_000);
    large.spend(1_500_000);

    assertRunsOutOf(Budget.Resource.STEPS, () -> large.spend(1));
  }

  @Test
  void theHeapIsLookedAtOnceInAMillionSteps() {
    Heap heap = new Heap(0.85, 0.1, 0.1);

    heap.spend(1 << 20);
    assertThat(heap.shares).hasSize(3);
    heap.spend(1);
    heap.spend(1 << 20);
    assertThat(heap.shares).hasSize(2);
    heap.spend(1);
    assertThat(heap.shares).hasSize(1);
  }

  @Test
  void aHeapThatStaysFullAfterACollectionEndsTheWork() {
    Heap heap = new Heap(0.9, 0.6, 0.9, 0.7);

    heap.spend(2_000_000);

    assertRunsOutOf(Budget.Resource.MEMORY, () -> heap.spend(2_000_000));
  }

  @Test
  void theShareOfTheRealHeapIsAFraction() {
    assertThat(budget.heapShare()).isStrictlyBetween(0.0, 1.0);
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
