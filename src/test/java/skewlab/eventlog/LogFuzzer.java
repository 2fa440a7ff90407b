package skewlab.eventlog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static skewlab.eventlog.MadeUpLog.MIB;
import static skewlab.eventlog.MadeUpLog.task;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.io.ByteArrayInputStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;
import skewlab.base.BadInputException;
import skewlab.diagnosis.Diagnosis;
import skewlab.run.Run;
import skewlab.run.RunBuilder;

/**
 * Fuzzes the code around Jackson: cutting lines and matching their shapes, turning events into a
 * run, and reading plans' text. Its name keeps it out of the ordinary tests, whose JVM Jazzer would
 * instrument. docs/logs.md has the command.
 */
class LogFuzzer {
  static Stream<byte[]> seeds() {
    Stream<String> madeUp =
        Stream.of(
                "k#1 AS key#3",
                "CASE WHEN (id#2L > 1) THEN UNKNOWN ELSE concat(c, cast(id#2L as string)) END AS"
                    + " key#3",
                "if (isnull(k#1)) -1 else (hash(k#1, 42) % 3) AS key#3")
            .map(LogFuzzer::skewedWindow);
    Stream<String> real =
        Logs.text("recorded/failed-hot-task").lines().filter(line -> line.length() < 12_000);
    return Stream.concat(madeUp, real).map(text -> text.getBytes(UTF_8));
  }

  private static String skewedWindow(String key) {
    return new MadeUpLog()
        .query(
            "Window [rank(id#2L)], [key#3]",
            "Exchange hashpartitioning(key#3, 4), ENSURE_REQUIREMENTS",
            "Project [" + key + "]",
            "Filter isnotnull(k#1)",
            "FileScan parquet [k#1,id#2L] Location: InMemoryFileIndex(1 paths)[s3://lake/t],"
                + " ReadSchema: struct<k:string,id:bigint>")
        .stage(4)
        .run(3, task(100).shuffled(MIB, 1000))
        .run(task(9000).shuffled(90 * MIB, 90_000))
        .endStage()
        .text();
  }

  @MethodSource("seeds")
  @FuzzTest(maxDuration = "20s")
  void anyBytesGiveADiagnosisOrARefusal(byte[] log) {
    if (log == null) {
      return;
    }
    try {
      LineChunks chunks = new LineChunks(new ByteArrayInputStream(log), "log", false);
      RunBuilder builder = new RunBuilder();
      KnownShapes shapes = new KnownShapes();
      for (Chunk chunk = chunks.next(); chunk != null; chunk = chunks.next()) {
        ParsedLines.of(chunk, shapes).events.forEach(event -> event.applyTo(builder));
      }
      Run run = builder.build();

      assertThat(Logs.sentences(Diagnosis.of(run))).doesNotContainNull();
      assertThat(run.stages()).allMatch(stage -> stage.tasks().count() > 0);
    } catch (BadInputException refusal) {
      assertThat(refusal.getMessage()).endsWith(".");
    }
  }
}
