package skewlab.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import skewlab.base.Aliases;
import skewlab.diagnosis.AqeReason;
import skewlab.diagnosis.Diagnosis;
import skewlab.diagnosis.KeyHint;
import skewlab.diagnosis.StageDiagnosis;
import skewlab.eventlog.Logs;

class RunCopyTest {
  private static final Aliases ALIASES = new Aliases("a secret");

  static Stream<String> logs() throws IOException {
    try (Stream<Path> files = Files.walk(Logs.path("any").getParent())) {
      return files
          .filter(Files::isRegularFile)
          .map(
              file ->
                  file.getParent().getFileName()
                      + "/"
                      + file.getFileName().toString().replace(".zstd", ""))
          .sorted()
          .toList()
          .stream();
    }
  }

  @ParameterizedTest
  @MethodSource("logs")
  void hidingValuesChangesNoVerdictAndLeavesNoPath(String log) {
    Diagnosis real = Logs.diagnosis(log);

    Diagnosis hidden = Diagnosis.of(RunCopy.withValuesHidden(real.run(), ALIASES));

    assertThat(verdicts(hidden)).isEqualTo(verdicts(real));
    assertThat(SavedRun.of(hidden.run(), any -> true).toString())
        .doesNotContain("file:/", "/warehouse", "name=" + real.run().name(), "host=localhost");
  }

  @ParameterizedTest
  @MethodSource("logs")
  void aSavedStageIsJudgedAsInItsLog(String log) {
    StageDiagnosis real = Logs.worst(log);

    Diagnosis saved =
        Diagnosis.of(SavedRun.of(Logs.diagnosis(log).run(), real.stage()::equals).toRun());

    StageDiagnosis stage = saved.labelled(real.stage().label()).orElseThrow();
    assertThat(stage.finding()).isEqualTo(real.finding());
    assertThat(stage.notes()).isEqualTo(real.notes());
  }

  @Test
  void aPlansLiteralsGetTheAliasesOfTheSameKeysAndPlaceholdersStay() {
    String hidden =
        new HiddenValues(ALIASES)
            .planText(
                "Filter",
                "Filter ((isnotnull(town#3) AND town#3 IN (Zürich,UNKNOWN,-1)) AND"
                    + " (Contains(mail#4, bob@acme.com) OR (cast(n#5L as decimal(7,2)) >"
                    + " 4711.00)))");

    assertThat(hidden)
        .startsWith(
            "Filter ((isnotnull(town#3) AND town#3 IN ("
                + ALIASES.value("Zürich")
                + ",UNKNOWN,-1)) AND (Contains(mail#4, value-")
        .contains("cast(n#5L as decimal(7,2)) > value-")
        .doesNotContain("acme", "4711");
    assertThat(new Aliases("another secret").value("Zürich")).isNotEqualTo(ALIASES.value("Zürich"));
  }

  @Test
  void secretsAreMaskedAsTheLogIsRead() {
    Run run =
        Logs.diagnose(
                Logs.text("causes/null-left-join")
                    .replace("file:/warehouse", "s3a://AKID:hunter2@bucket")
                    .replace("nightly-orders", "job token=hunter2"))
            .run();

    assertThat(SavedRun.of(run, any -> true).toString())
        .contains("s3a://AKID:***@bucket")
        .doesNotContain("hunter2");
  }

  private static List<String> verdicts(Diagnosis diagnosis) {
    return diagnosis.stages().stream()
        .map(
            stage ->
                stage.stage().label()
                    + " "
                    + stage.verdict()
                    + " "
                    + stage.operation().operator()
                    + " "
                    + stage.aqe().stream().map(AqeReason::kind).toList()
                    + " "
                    + stage.keyHint().map(KeyHint::suspects)
                    + " "
                    + stage
                        .shuffleContext()
                        .map(shuffle -> shuffle.kind() + " " + shuffle.partitions()))
        .toList();
  }
}
