package skewlab.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RowsTest {
  @Property(seed = "1")
  void sortsAnyLongsAndKeepsTheOrderOfEqualOnes(@ForAll List<Long> values) {
    int[] rows = IntStream.range(0, values.size()).toArray();

    assertThat(Rows.sorted(rows, values::get))
        .containsExactly(
            IntStream.of(rows)
                .boxed()
                .sorted(Comparator.comparing(values::get))
                .mapToInt(row -> row)
                .toArray());
  }

  @Test
  void sortsValuesWhoseDistanceOverflows() {
    long[] values = {Long.MAX_VALUE, Long.MIN_VALUE, Long.MAX_VALUE - 1};

    assertThat(Rows.sorted(new int[] {0, 1, 2}, row -> values[row])).containsExactly(1, 2, 0);
  }

  @Test
  void sortsCloseValuesFarFromZero() {
    long[] values = {1L << 40, (1L << 40) + Integer.MAX_VALUE, 1L << 40, (1L << 40) + 1};

    assertThat(Rows.sorted(new int[] {0, 1, 2, 3}, row -> values[row])).containsExactly(0, 2, 3, 1);
  }
}
