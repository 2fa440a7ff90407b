package skewlab.base;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TypedNumbersTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"2000|2000", "2,000|2000", "2 000|2000", "1.5k|1500", "160 M|160000000"})
  void readsCounts(String text, long count) {
    assertThat(TypedNumbers.count(text, 1, Long.MAX_VALUE)).isEqualTo(count);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "0", "-3", "1.5", "1,5", "2.000", "many", "101"})
  void refusesWhatIsNoCountInRange(String text) {
    assertThatThrownBy(() -> TypedNumbers.count(text, 1, 100))
        .hasMessage("Type a whole number from 1 to 100.");
  }

  @ParameterizedTest
  @CsvSource({"64MB, 67108864", "64m, 67108864", "1.5 GiB, 1610612736", "512 B, 512"})
  void readsSizesAsSparkDoes(String text, long bytes) {
    assertThat(TypedNumbers.bytes(text)).isEqualTo(bytes);
  }

  @Test
  void refusesASizeWithNoUnit() {
    assertThatThrownBy(() -> TypedNumbers.bytes("64")).hasMessageContaining("with its unit");
  }
}
