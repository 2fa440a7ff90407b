package skewlab.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import skewlab.base.Progress;
import skewlab.keys.DataSource;

class SparkSettingsTest {
  @Test
  void remembersNoOptionThatHoldsASecret() {
    SparkSettings settings =
        SparkSettings.parse(
            "2 GB",
            """
            spark.sql.ansi.enabled false
            spark.hadoop.fs.s3a.secret.key=hunter2
            spark.my.url = jdbc:x://bob:hunter2@db/
            """,
            "");

    assertThat(settings.options()).hasSize(3);
    assertThat(settings.optionsToRemember()).isEqualTo("spark.sql.ansi.enabled=false");
  }

  @Test
  void reachTheWorkerButItsOptionsNeverItsCommandLine(@TempDir Path folder) throws IOException {
    String jar = Files.createFile(folder.resolve("my.jar")).toString();
    SparkSettings settings =
        SparkSettings.parse("1 GB", "spark.sql.session.timeZone=Asia/Tokyo", jar);

    assertThat(
            String.join(" ", WorkerCommand.of(folder, new Wire.Start(settings, null), List.of())))
        .contains("-Xmx1024m", jar)
        .doesNotContain("Tokyo");
    try (SparkHub hub =
        new SparkHub(new SparkHub.Launch(List.of("-XX:TieredStopAtLevel=1"), Map.of()))) {
      hub.configure(SparkSettings.parse("1 GB", "spark.sql.session.timeZone=Asia/Tokyo", ""));

      assertThat(
              hub.service()
                  .describe(DataSource.ofQuery("SELECT current_timezone()"), Progress.IGNORED)
                  .firstRows())
          .containsExactly(List.of("Asia/Tokyo"));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "100 MB, '', '', at least 600 MB",
    "'', ansi=false, '', Each option is a line",
    "'', '', /no/such.jar, no jar at"
  })
  void namesWhatIsWrong(String memory, String options, String jars, String message) {
    assertThatThrownBy(() -> SparkSettings.parse(memory, options, jars))
        .hasMessageContaining(message);
  }
}
