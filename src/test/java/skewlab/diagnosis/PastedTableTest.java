package skewlab.diagnosis;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import skewlab.base.BadInputException;
import skewlab.base.Certainty;
import skewlab.run.Place;
import skewlab.run.TaskState;

class PastedTableTest {
  private static final String HEADER =
      "Index ▴\tTask ID\tAttempt\tStatus\tLocality level\tExecutor ID\tHost\tLogs\tLaunch Time"
          + "\tDuration\tGC Time\tShuffle Read Size / Records\tErrors\n";

  private static Finding summary(String duration, String gc, String read) {
    String text =
        "Metric\tMin\t25th percentile\tMedian\t75th percentile\tMax\r\nDuration\t"
            + duration
            + "\r\nGC Time\t"
            + gc
            + (read.isEmpty() ? "" : "\r\nShuffle Read Size / Records\t" + read);
    return ((PastedSummary) PastedTable.of(text)).finding();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1 s 2 s 2 s 3 s 4.5 min   | 0 ms 0 ms 0 ms 0 ms 2 s   | 1 MiB / 900 2 MiB / 1,800 2 MiB / 1,900 2 MiB / 2,000 1.5 GiB / 1,500,000 | HOT_PARTITION | One task read 768× the median and ran 135× as long
          0,2 s 0,5 s 2 s 3 s 1,1 h | 0 ms 0 ms 0 ms 0 ms 0 ms  | 1.0 KB / 9 2.0 MB / 10 2.0 MB / 10 2.0 MB / 10 1024.0 MB / 9000 | HOT_PARTITION | One task read 512× the median and ran 1,980× as long
          2 ms 3 ms 4 ms 9 ms 40 s  | 0 ms 0 ms 0 ms 0 ms 0 ms  | 0.0 B / 0 0.0 B / 0 0.0 B / 0 0.0 B / 0 90 MiB / 900000 | FEW_KEYS | At least half of the partitions have no rows
          1 s 2 s 2 s 3 s 2 min     | 0 ms 0 ms 0 ms 0 ms 0 ms  | 2 MiB / 9 2 MiB / 9 2 MiB / 9 2 MiB / 9 2 MiB / 9 | STRAGGLER | One task ran 60× as long as the median, and its data does not explain it
          1 s 2 s 2 s 3 s 2 min     | 0 ms 0 ms 0 ms 0 ms 90 s  | 2 MiB / 9 2 MiB / 9 2 MiB / 9 2 MiB / 9 2 MiB / 9 | GC_PRESSURE | The slowest task spent 75% of its 2 min in garbage collection
          1 s 2 s 2 s 3 s 3 s       | 0 ms 0 ms 0 ms 0 ms 0 ms  | 2 MiB / 9 2 MiB / 9 2 MiB / 9 2 MiB / 9 3 MiB / 12 | BALANCED | The work is even: the slowest task ran 1.5× as long as the median
          1 s 2 s 2 s 3 s 2 min     | 0 ms 0 ms 0 ms 0 ms 0 ms  | '' | NOT_JUDGED | One task ran 60× as long as the median
          """)
  void judgesASummary(String duration, String gc, String read, Verdict verdict, String headline) {
    Finding finding = summary(duration, gc, read);

    assertThat(finding.verdict()).isEqualTo(verdict);
    assertThat(finding.headline()).isEqualTo(headline);
    assertThat(finding.certainty()).isEqualTo(Certainty.ESTIMATED);
  }

  /** As a browser copies them, with a line for each link to a log. */
  private static String rows(int count, String lastRowsEnd, String lastStatus) {
    return IntStream.range(0, count)
        .mapToObj(
            i ->
                i
                    + "\t"
                    + (100 + i)
                    + "\t0\t"
                    + (i == count - 1 ? lastStatus : "SUCCESS")
                    + "\tNODE_LOCAL\t"
                    + i % 2
                    + "\tworker\t\nstdout\nstderr\n2026-03-01 10:00:"
                    + (10 + i)
                    + "\t"
                    + (i == count - 1 ? lastRowsEnd : "1 s\t\t1.1 MiB / 20000\t")
                    + "\n")
        .collect(joining());
  }

  private static StageDiagnosis stage(String text) {
    return ((PastedTasks) PastedTable.of(text)).diagnosis().stages().get(0);
  }

  @ParameterizedTest
  @CsvSource({
    "SUCCESS, One task read 70× the median and ran 90× as long",
    "RUNNING, The unfinished task had already read 77 MiB in 1.4 M rows"
  })
  void judgesATaskTableByTheRulesForALog(String status, String headline) {
    StageDiagnosis stage =
        stage(
            "Details for Stage 4 (Attempt 1)\nTasks (20)\n"
                + HEADER
                + rows(20, "1.5 min\t2 s\t77 MiB / 1400000\t", status));

    assertThat(stage.verdict()).isEqualTo(Verdict.HOT_PARTITION);
    assertThat(stage.finding().headline()).isEqualTo(headline);
    assertThat(stage.finding().certainty()).isEqualTo(Certainty.ESTIMATED);
    assertThat(stage.stage().label()).isEqualTo("4.1");
    assertThat(stage.stage().tasks().place(stage.culprits().worst()))
        .isEqualTo(new Place("1", "worker", 0));
    assertThat(stage.aqe()).extracting(AqeReason::kind).containsExactly(AqeReason.Kind.UNKNOWN);
  }

  @Test
  void oneEvenPageIsNotCalledBalanced() {
    StageDiagnosis stage =
        stage(
            HEADER
                + rows(20, "1 s\t\t1.1 MiB / 20000\t", "SUCCESS")
                + "Showing 1 to 20 of 2,000 entries");

    assertThat(stage.verdict()).isEqualTo(Verdict.NOT_JUDGED);
    assertThat(stage.finding().headline())
        .isEqualTo("The pasted table has metrics for only 20 of 2,000 tasks");
  }

  @Test
  void aSummaryOutranksOnePageOfTasks() {
    assertThat(
            PastedTable.of(
                "Duration\t1 s\t1 s\t1 s\t1 s\t2 s\nTasks (200)\n"
                    + HEADER
                    + rows(20, "1 s", "SUCCESS")))
        .isInstanceOf(PastedSummary.class);
  }

  /** Spark 4.2.1's stage page, with all of it selected in Chromium. */
  private static String page(String name) throws IOException {
    return Files.readString(Path.of("src/test/resources/pasted", name));
  }

  @Test
  void readsARealPageWhoseFirstTasksMissTheHotOne() throws IOException {
    Finding finding = ((PastedSummary) PastedTable.of(page("finished-page.txt"))).finding();

    assertThat(finding.verdict()).isEqualTo(Verdict.HOT_PARTITION);
    assertThat(finding.headline()).isEqualTo("One task read 23× the median and ran 231× as long");
  }

  @Test
  void aRealStuckPageIsNeverCalledBalanced() throws IOException {
    String page = page("stuck-page.txt");
    StageDiagnosis tasks = stage(page);
    Finding summary =
        ((PastedSummary) PastedTable.of(page.substring(0, page.indexOf("Index\t")))).finding();

    assertThat(tasks.stage().tasks().count(TaskState.SUCCEEDED)).isEqualTo(49);
    assertThat(tasks.stage().tasks().count(TaskState.RUNNING)).isOne();
    assertThat(List.of(tasks.finding(), summary))
        .allMatch(finding -> finding.verdict() == Verdict.NOT_JUDGED)
        .allMatch(finding -> finding.nextStep().contains("Shuffle Write"));
  }

  static Stream<List<String>> mistakes() {
    return Stream.of(
        List.of(" ", "Nothing is pasted"),
        List.of("customer_id,count\nNULL,4", "neither a Summary Metrics table"),
        List.of("Stage Id\tDescription", "list of stages or jobs"),
        List.of(rows(3, "1 s", "SUCCESS"), "header is missing"),
        List.of((HEADER + rows(3, "1 s", "SUCCESS")).replace('\t', ' '), "lost the tabs"),
        List.of(HEADER + rows(3, "1 s\t1.1 MiB / 20000", "SUCCESS"), "but is not a time"),
        List.of("Duration 9 s 1 s 1 s 1 s 1 s", "should rise"),
        List.of("Duration 1 s 1 s 1 s 1 s 1 s\n".repeat(2), "several stages"));
  }

  @ParameterizedTest
  @MethodSource("mistakes")
  void saysWhatIsWrongWithTheRest(List<String> textAndMessage) {
    assertThatThrownBy(() -> PastedTable.of(textAndMessage.get(0)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(textAndMessage.get(1));
  }
}
