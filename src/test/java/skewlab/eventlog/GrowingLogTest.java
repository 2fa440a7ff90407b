package skewlab.eventlog;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.apache.commons.io.function.IORunnable;
import org.apache.commons.io.function.Uncheck;
import org.apache.spark.SparkConf;
import org.apache.spark.io.CompressionCodec$;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import skewlab.base.Progress;
import skewlab.diagnosis.Diagnosis;
import skewlab.run.Run;

/** The log grows whenever the follower says that it has caught up, so no test waits. */
@Timeout(120)
class GrowingLogTest {
  private static final String NAME = "causes/null-left-join";

  @TempDir Path folder;
  private final byte[] text = Logs.text(NAME).getBytes(UTF_8);
  private final List<Run> seen = new ArrayList<>();

  private Run follow(Path opened, List<IORunnable> steps) {
    EventLog log = EventLog.findIn(opened).get(0);
    assertThat(log.isGrowing()).isTrue();
    return log.follow(
        Progress.IGNORED,
        Duration.ofMillis(1),
        run -> {
          seen.add(run);
          Uncheck.run(steps.get(seen.size() - 1));
        });
  }

  private static void assertWhole(Run run) {
    assertThat(Logs.tasksOf(run)).isEqualTo(Logs.tasksOf(Logs.diagnosis(NAME).run()));
    assertThat(Logs.sentences(Diagnosis.of(run))).isEqualTo(Logs.sentences(Logs.diagnosis(NAME)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"none", "zstd", "lz4", "lzf", "snappy"})
  void readsOnFromACutInsideABlockAndNeverFromTheStart(String codec) throws IOException {
    byte[] packed = packed(codec);
    int third = packed.length / 3;
    Path file = Files.write(folder.resolve("app.inprogress"), Arrays.copyOf(packed, 2 * third));
    // What has been read is wiped, so reading it again would lose it.
    Arrays.fill(packed, 0, 2 * third, (byte) 0);

    Run run =
        follow(
            file,
            List.of(
                () -> Files.write(file, Arrays.copyOf(packed, 5 * third / 2)),
                () -> {
                  Files.write(file, packed);
                  Files.move(file, folder.resolve("app"));
                }));

    assertWhole(run);
    assertThat(seen).hasSize(2).noneMatch(early -> early.application().complete());
    assertThat(Logs.tasksOf(seen.get(0)).size())
        .isPositive()
        .isLessThan(Logs.tasksOf(seen.get(1)).size());
  }

  private byte[] packed(String codec) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out =
        codec.equals("none")
            ? bytes
            : CompressionCodec$.MODULE$
                .createCodec(new SparkConf(false), codec)
                .compressedOutputStream(bytes)) {
      out.write(text);
    }
    return bytes.toByteArray();
  }

  @Test
  void goesOnIntoTheNextPartOfARollingLog() throws IOException {
    int roll = new String(text, ISO_8859_1).indexOf('\n', text.length / 2) + 1;
    Path first = Files.write(folder.resolve("events_1_app"), Arrays.copyOf(text, roll / 2));
    Path second = folder.resolve("events_2_app");
    Files.createFile(folder.resolve("appstatus_app.inprogress"));

    Run run =
        follow(
            folder,
            List.of(
                () -> {
                  Files.write(first, Arrays.copyOf(text, roll));
                  Files.write(second, Arrays.copyOfRange(text, roll, roll + 5000));
                },
                () -> Files.write(second, Arrays.copyOfRange(text, roll, text.length))));

    assertWhole(run);
  }

  @Test
  void doesNotWaitAtAMissingPart() throws IOException {
    int roll = new String(text, ISO_8859_1).indexOf('\n', text.length / 2) + 1;
    Files.write(folder.resolve("events_1_app"), Arrays.copyOf(text, roll));
    Files.write(folder.resolve("events_3_app"), Arrays.copyOfRange(text, roll, text.length));
    Files.createFile(folder.resolve("appstatus_app.inprogress"));

    assertThat(follow(folder, List.of()).warnings())
        .singleElement()
        .asString()
        .startsWith("Part 2 of the log is missing");
  }

  @Test
  void anInterruptEndsTheFollowing() throws IOException {
    Path file = Files.write(folder.resolve("app.inprogress"), Arrays.copyOf(text, text.length / 2));

    assertThatThrownBy(() -> follow(file, List.of(() -> Thread.currentThread().interrupt())))
        .isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
  }

  @Test
  void aClosedLogIsNotGrowing() {
    assertThat(EventLog.findIn(Logs.path(NAME)).get(0).isGrowing()).isFalse();
  }
}
