package skewlab.keys;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import skewlab.fixes.Scenario;

class ProfileReaderTest {
  @ParameterizedTest
  @ValueSource(ints = {7, 200, 500, 12_000})
  void keepsTheJobsPartitionCountFromTheNotebookThroughSaving(int partitions) {
    KeyProfile printed = ProfileReader.parse(notebookProfile("", partitions));
    KeyProfile saved = ProfileReader.read(ProfileWriter.toJson(printed, printed.partitions()));

    assertThat(Scenario.of(printed).job().partitions()).isEqualTo(partitions);
    assertThat(Scenario.of(saved).job().partitions()).isEqualTo(partitions);
  }

  @Test
  void opensASavedProfileThatNamesNoCountAtSparksDefault() {
    assertThat(ProfileReader.parse(notebookProfile("\"origin\":\"profile\",", 12_000)).partitions())
        .isEqualTo(200);
  }

  private static String notebookProfile(String more, int partitions) {
    return """
    {"skewlab_profile":1,%s"about":{"name":"t","keys":["k"],"types":["int"]},
    "top":[{"k":{"k0":1},"n":9,"hash":0}],"spreads":[{"salted":0,"has_null":false,"n":[9%s]}]}
    """
        .formatted(more, ",0".repeat(partitions - 1));
  }
}
