package dev.rebend.verify;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NearNamesTest {
  @ParameterizedTest
  @CsvSource({
      "lenght, length width, length",
      "nat.ADD, Nat.and Nat.add, Nat.add",
      "add, Nat.add U32.add, Nat.add",
      "cat, hat bat, bat",
      "reverse_al, reverse reverse_all, reverse_all",
      "associative, assoxxxtive, assoxxxtive",
      "associative, assoxxxxive,",
      "cat, dog cot2,",
      "x, y,",
      "same, same,"})
  void offersTheNearestNameWhateverTheOrder(String name, String candidates, String nearest) {
    List<String> names = List.of(candidates.split(" ", -1));
    String hint = nearest == null ? null : "did you mean `" + nearest + "`?";

    assertThat(NearNames.hint(name, names)).isEqualTo(hint);
    assertThat(NearNames.hint(name, names.reversed())).isEqualTo(hint);
  }
}
