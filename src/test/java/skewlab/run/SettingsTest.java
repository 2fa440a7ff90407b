package skewlab.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import skewlab.eventlog.Logs;
import skewlab.eventlog.MadeUpLog;

class SettingsTest {
  @ParameterizedTest
  @CsvSource({
    "10485760, 10485760",
    "64m, 67108864",
    "256MB, 268435456",
    "1g, 1073741824",
    "-1, -1",
    "*********(redacted), 7"
  })
  void readsSizesAsSparkWritesThem(String text, long bytes) {
    assertThat(new Settings(Map.of("size", text)).bytes("size", 7)).isEqualTo(bytes);
  }

  @Test
  void keepsNoSettingThatCouldBeASecret() {
    Map<String, String> settings =
        Map.of("spark.hadoop.fs.azure.account.key", "s3cret", "spark.sql.adaptive.enabled", "true");

    Run run = Logs.diagnose(new MadeUpLog("3.5.1", 1, settings).text()).run();

    assertThat(run.application().settings().values())
        .containsOnlyKeys("spark.sql.adaptive.enabled");
  }
}
