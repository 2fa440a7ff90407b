package skewlab.eventlog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import skewlab.base.Progress;
import skewlab.diagnosis.Diagnosis;
import skewlab.run.Run;

/** One real run, in every form in which a log arrives, gives the same tasks. */
class LogFormsTest {
  private static final String TEXT = Logs.text("recorded/spill");
  private static final List<String> TASKS = Logs.tasksOf(Logs.read(TEXT.getBytes(UTF_8)));

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"plain", "zstd", "lz4", "lzf", "snappy", "gzip"})
  void tellsTheCodecByContent(String codec) throws IOException {
    Run run = Logs.read(Files.write(folder.resolve("misnamed.lz4"), Packing.pack(codec, TEXT)));

    assertWhole(run);
    assertThat(run.summary()).isEqualTo("Spark 4.2.1 · 5 stages · 58 tasks");
    assertThat(run.application().name()).isEqualTo("spill");
  }

  @Test
  void unpacksGzipOnTopOfSparksCodec() throws IOException {
    assertWhole(Logs.read(Packing.pack("gzip", Packing.pack("lz4", TEXT))));
  }

  @Test
  void readsAFileSavedOnWindows() {
    assertWhole(Logs.read(("\uFEFF" + TEXT.replace("\n", "\r\n") + "\r\n").getBytes(UTF_8)));
  }

  @Test
  void doesNotRelyOnTheOrderOfFields() throws IOException {
    ObjectMapper sorting =
        JsonMapper.builder().enable(JsonNodeFeature.WRITE_PROPERTIES_SORTED).build();
    StringBuilder sorted = new StringBuilder();
    for (String line : TEXT.lines().toList()) {
      sorted.append(sorting.writeValueAsString(sorting.readTree(line))).append('\n');
    }

    assertWhole(Logs.read(sorted.toString().getBytes(UTF_8)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"$1.0", "\"$1\""})
  void readsNumbersThatAToolRewrote(String rewritten) {
    assertWhole(
        Logs.read(TEXT.replaceAll("(?<=[^\\\\]\":)(\\d+)(?=[,}])", rewritten).getBytes(UTF_8)));
  }

  @Test
  void isNotMisledByNamesThatLookLikeItsMarkers() {
    String lookAlike =
        "{\\\"ID\\\":1,\\\"Name\\\":\\\"records read\\\",\\\"Update\\\":\\\"9\\\"}]},\\\"Task"
            + " Metrics\\\":{";

    assertWhole(
        Logs.read(TEXT.replace("\"Name\":\"sort time", "\"Name\":\"" + lookAlike).getBytes(UTF_8)));
  }

  @Test
  void ignoresUnknownEventsAndFields() {
    String vendor = "{\"Event\":\"com.vendor.Note\",\"Task Info\":[1,{\"Task ID\":2}]}\n";

    assertWhole(
        Logs.read(
            TEXT.replace("\n", "\n" + vendor)
                .replace("\"Locality\":", "\"Extra\":{\"Index\":[9]},\"Locality\":")
                .getBytes(UTF_8)));
  }

  @Test
  void ordersRollingPartsByNumber() throws IOException {
    writeRolling(12);
    Files.writeString(folder.resolve(".events_1_app.zstd.crc"), "checksum");

    assertWhole(Logs.read(folder));
  }

  @Test
  void namesMissingRollingParts() throws IOException {
    writeRolling(12);
    Files.delete(folder.resolve("events_9_app.zstd"));
    Files.delete(folder.resolve("events_10_app.zstd"));

    Run run = Logs.read(folder);

    assertThat(run.warnings())
        .contains("Parts 9 to 10 of the log are missing, with the events in them.");
    assertThat(Logs.stage(Diagnosis.of(run), "2").stage().tasks().count()).isPositive();
  }

  @Test
  void startsAtTheLastCompactedPart() throws IOException {
    writeRolling(3);
    List<String> parts = Packing.split(TEXT, 3);
    Files.write(
        folder.resolve("events_2_app.zstd.compact"),
        Packing.pack("zstd", parts.get(0) + parts.get(1)));

    Run run = Logs.read(folder);

    assertThat(Logs.tasksOf(run)).isEqualTo(TASKS);
    assertThat(run.warnings())
        .singleElement()
        .asString()
        .contains("compacted this log up to part 2");
  }

  @Test
  void saysThatALonePartHasSiblings() throws IOException {
    writeRolling(3);

    assertThat(Logs.read(folder.resolve("events_1_app.zstd")).warnings())
        .anyMatch(warning -> warning.contains("Open its folder"));
  }

  @Test
  void readsDatabricksPartsByDateAndThePlainOneLast() throws IOException {
    writeDatabricks();

    assertWhole(Logs.read(folder));
  }

  @Test
  void namesAMissingDatabricksPart() throws IOException {
    writeDatabricks();
    Files.delete(folder.resolve("eventlog-2026-01-01--00-00.gz"));

    assertThat(Logs.read(folder).warnings())
        .contains("Part 2 of the log is missing, with the events in it.");
  }

  @Test
  void readsARollingLogInAHistoryServerZip() throws IOException {
    Map<String, byte[]> entries = new HashMap<>(Map.of("__MACOSX/._events_1_app", new byte[9]));
    List<String> parts = Packing.split(TEXT, 11);
    for (int i = 0; i < parts.size(); i++) {
      entries.put(
          "eventlog_v2_app/events_" + (i + 1) + "_app.lz4", Packing.pack("lz4", parts.get(i)));
    }

    assertWhole(Logs.read(Packing.zip(entries)));
  }

  @Test
  void offersEachAttemptInAZip() throws IOException {
    byte[] zip =
        Packing.zip(
            Map.of(
                "app_1",
                Packing.pack("plain", Logs.text("recorded/gc-pressure")),
                "app_2",
                Packing.pack("zstd", TEXT)));

    List<EventLog> logs = EventLog.findIn(Files.write(folder.resolve("logs.zip"), zip));

    assertThat(logs).extracting(EventLog::name).containsExactly("logs.zip/app_2", "logs.zip/app_1");
    assertWhole(logs.get(0).read(Progress.IGNORED));
  }

  @Test
  void offersAFoldersApplicationsNewestFirstAndSkipsOtherFiles() throws IOException {
    Files.setLastModifiedTime(
        Files.copy(Logs.path("recorded/spill"), folder.resolve("a")), FileTime.fromMillis(2000));
    Files.setLastModifiedTime(
        Files.copy(Logs.path("recorded/gc-pressure"), folder.resolve("b")),
        FileTime.fromMillis(1000));
    Files.writeString(folder.resolve("notes.txt"), "slow since Monday");

    assertThat(EventLog.findIn(folder))
        .extracting(log -> log.applicationName().orElseThrow())
        .containsExactly("spill", "gc-pressure");
  }

  @Test
  void reportsProgressToTheEnd() {
    List<Double> fractions = new ArrayList<>();

    EventLog.findIn(Logs.path("causes/null-left-join"))
        .get(0)
        .read((step, fraction) -> fractions.add(fraction));

    assertThat(fractions).hasSizeGreaterThan(1).isSorted().endsWith(1.0);
  }

  @Test
  void stopsWhenInterrupted() {
    EventLog log = EventLog.findIn(Logs.path("causes/null-left-join")).get(0);

    assertThatThrownBy(() -> log.read((step, fraction) -> Thread.currentThread().interrupt()))
        .isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
  }

  private void writeRolling(int count) throws IOException {
    List<String> parts = Packing.split(TEXT, count);
    for (int i = 0; i < count; i++) {
      Files.write(
          folder.resolve("events_" + (i + 1) + "_app.zstd"), Packing.pack("zstd", parts.get(i)));
    }
    Files.createFile(folder.resolve("appstatus_app"));
  }

  private void writeDatabricks() throws IOException {
    List<String> names =
        List.of("eventlog-2025-12-31--23-00.gz", "eventlog-2026-01-01--00-00.gz", "eventlog");
    List<String> parts = Packing.split(TEXT, names.size());
    for (int i = 0; i < names.size(); i++) {
      String first =
          "{\"Event\":\"DBCEventLoggingListenerMetadata\",\"Rollover Number\":" + i + "}\n";
      Files.write(
          folder.resolve(names.get(i)),
          Packing.pack(names.get(i).endsWith(".gz") ? "gzip" : "plain", first + parts.get(i)));
    }
  }

  private static void assertWhole(Run run) {
    assertThat(run.warnings()).isEmpty();
    assertThat(run.application().complete()).isTrue();
    assertThat(Logs.tasksOf(run)).hasSize(58).isEqualTo(TASKS);
  }
}
