package skewlab.keys;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import skewlab.shuffle.Murmur3;

class KeyKindTest {
  @ParameterizedTest
  @CsvSource({
    ", NULL",
    "N/A, PLACEHOLDER",
    "1970-01-01, PLACEHOLDER",
    "Googlebot/2.1, TEST_TRAFFIC",
    "qa_user_7, TEST_TRAFFIC",
    "2026-11-27, DATE",
    "Bottega Contest, ENTITY"
  })
  void guessesFromTheSpelling(String value, KeyKind kind) {
    assertThat(
            KeyKind.of(KeyValue.of(value), CountsTable.parse("k,count\na,1").toProfile("string")))
        .isEqualTo(kind);
  }

  @Test
  void namesHotKeysThatShareAPartition() {
    KeyProfile coffee = CountsTable.parse("size,count\nlarge,600\nsmall,400").toProfile("string");
    int shared = Murmur3.partitionOf(coffee.topKeys().get(0).hash(), 200);
    KeyProfile collided =
        coffee.withTopKeys(
            coffee.topKeys().stream()
                .map(key -> new KeyCount(key.value(), key.rows(), shared))
                .toList());

    assertThat(ProfileText.sharing(collided, 200))
        .isEqualTo("large and small share partition " + shared);
    assertThat(ProfileText.sharing(coffee, 200)).startsWith("no two");
  }
}
