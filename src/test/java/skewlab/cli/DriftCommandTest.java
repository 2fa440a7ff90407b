package skewlab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DriftCommandTest {
  @TempDir Path folder;
  private String baseline;

  @BeforeEach
  void saveBaseline() throws IOException {
    baseline = folder.resolve("monday.json").toString();
    assertThat(
            Answer.of(
                    "keys",
                    counts("NULL,1000\nwhale,500\nsmall,4"),
                    "--total-rows=10000",
                    "--save",
                    baseline)
                .exitCode())
        .isZero();
  }

  @Test
  void aNewHotKeyTripsTheGate() throws IOException {
    Answer answer = compare("DEFAULT,2400\nNULL,2000\nwhale,1000", 20_000, "5");

    assertThat(answer.exitCode()).isEqualTo(1);
    assertThat(answer.out())
        .startsWith("DEFAULT is a new hot key, with 12% of the rows")
        .contains("+12.0 points")
        .doesNotContain("whale");
  }

  @Test
  void growthAloneAndAShiftAtTheLimitPass() throws IOException {
    assertThat(compare("NULL,15000\nwhale,5000", 100_000, "5").exitCode()).isZero();
  }

  @Test
  void aKeyThatFellOffAShorterListHasMovedOnlyAsFarAsIsKnown() throws IOException {
    assertThat(compare("NULL,1000", 10_000, "1").exitCode()).isZero();
    assertThat(compare("NULL,1000\nother,10", 10_000, "1").out())
        .contains("whale fell from 5% of the rows to ≤0.1%");
  }

  @Test
  void sharesNeedATotal() throws IOException {
    Answer answer = Answer.of("keys", counts("NULL,5"), "--baseline", baseline, "--max-shift=1");

    assertThat(answer.exitCode()).isEqualTo(2);
    assertThat(answer.err()).contains("--total-rows");
  }

  @Test
  void aFailedSaveSaysWhy() throws IOException {
    assertThat(
            Answer.of(
                    "keys",
                    counts("a,5"),
                    "--total-rows=9",
                    "--save",
                    folder.resolve("no/where.json").toString())
                .err())
        .contains("its folder does not exist");
  }

  @Test
  void pointsOutAValueThatShowCutShort() throws IOException {
    assertThat(Answer.of("keys", counts("a-very-long-custo...,5")).err())
        .contains("truncate=False");
  }

  private Answer compare(String rows, long total, String points) throws IOException {
    return Answer.of(
        "keys",
        counts(rows),
        "--total-rows=" + total,
        "--baseline",
        baseline,
        "--max-shift",
        points);
  }

  private String counts(String rows) throws IOException {
    return "--counts=" + Files.writeString(folder.resolve("top.csv"), "k,count\n" + rows);
  }
}
