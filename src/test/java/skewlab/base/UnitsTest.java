package skewlab.base;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnitsTest {
  @ParameterizedTest
  @CsvSource({
    "0,0 ms",
    "147,147 ms",
    "999.6,1 s",
    "5640,5.6 s",
    "59600,1 min",
    "192000,3 min 12 s",
    "3599800,1 h",
    "7500000,2 h 5 min"
  })
  void roundsTimesIntoTheNextUnit(double millis, String text) {
    assertThat(Units.duration(millis)).isEqualTo(text);
  }

  @ParameterizedTest
  @CsvSource({"0,0 B", "1023.9,1 KiB", "80530637,77 MiB", "1503238553,1.4 GiB"})
  void writesBinarySizes(double bytes, String text) {
    assertThat(Units.bytes(bytes)).isEqualTo(text);
  }

  @ParameterizedTest
  @CsvSource({"950,950", "300000,300 k", "999800,1 M", "2100000,2.1 M"})
  void shortensCounts(double count, String text) {
    assertThat(Units.compact(count)).isEqualTo(text);
  }

  @ParameterizedTest
  @CsvSource({"0,0%", "0.00001,<0.1%", "0.042,4.2%", "0.317,32%", "0.998,>99%", "1,100%"})
  void neverRoundsAShareToNoneOrAll(double share, String text) {
    assertThat(Units.percent(share)).isEqualTo(text);
  }
}
