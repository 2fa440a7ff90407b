package skewlab.eventlog;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static skewlab.eventlog.MadeUpLog.MIB;
import static skewlab.eventlog.MadeUpLog.task;

import com.github.luben.zstd.Zstd;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import skewlab.base.BadInputException;
import skewlab.diagnosis.StageDiagnosis;

class RefusalTest {
  private static final String START = "{\"Event\":\"SparkListenerLogStart\"}\n";

  @TempDir Path folder;

  static Stream<Arguments> otherFiles() {
    return Stream.of(
        arguments("", "is empty"),
        arguments("PAR1\0\0", "Parquet file"),
        arguments("id,name\n1,a\n", "table of data"),
        arguments("<!DOCTYPE html><html>Sign in", "web page"),
        arguments(
            "26/01/04 11:02:03 INFO SparkContext: Running Spark\n",
            "driver's or executor's text log"),
        arguments("[{\"stageId\":1}]", "JSON, but holds no Spark events"),
        arguments("BZh91AY", "bzip2"),
        arguments("x".repeat(257) + "ustar" + START, "tar archive"),
        arguments(new String(START.getBytes(UTF_16LE), ISO_8859_1), "UTF-16"),
        arguments("\177ELF\0\0", "binary file"),
        arguments("PK\3\4 and no more", "zip is cut off"),
        arguments("LZ4Block and no more", "inside its first block"),
        arguments("\037\213 and no more", "damaged before its first event"),
        arguments("{\n  \"Event\": \"SparkListenerLogStart\"\n}\n", "one JSON object on each line"),
        arguments("{\"Event\":\"SparkListenerLogSt", "ends before its first whole event"),
        arguments("Dear team", "text with no Spark events"));
  }

  @ParameterizedTest
  @MethodSource("otherFiles")
  void saysWhatAFileSeemsToBe(String content, String kind) {
    assertRefused(content.getBytes(ISO_8859_1), kind);
  }

  @Test
  void looksInsideCompressedFilesToo() throws IOException {
    assertRefused(Packing.pack("gzip", "id,name\n1,a\n"), "table of data");
  }

  @Test
  void namesAMissingFile() {
    assertRefused(
        folder.resolve("gone"), "There is no file or folder at " + folder.resolve("gone"));
  }

  @ParameterizedTest
  @CsvSource({
    "appstatus_app.inprogress, but no events",
    "part-0.parquet, holds Parquet data",
    "b.txt, None of the 2 files"
  })
  void saysWhatAFolderHolds(String file, String kind) throws IOException {
    Files.createFile(folder.resolve("_SUCCESS"));
    Files.createFile(folder.resolve(file));

    assertRefused(folder, kind);
  }

  @Test
  void refusesTwoApplicationsInOneFile() {
    assertRefused(
        (Logs.text("recorded/spill") + Logs.text("recorded/gc-pressure")).getBytes(UTF_8),
        "two applications");
  }

  @Test
  void readsAPlanNestedAlmostToTheLimit() {
    String log = new MadeUpLog().query("Project").stage(2).run(2, task(9)).endStage().text();
    int depth = Limits.NESTING / 2 - 5;
    String children =
        "\"children\":[{\"nodeName\":\"Filter\",".repeat(depth)
            + "\"children\":[]"
            + "}]".repeat(depth);

    StageDiagnosis stage =
        Logs.diagnose(log.replace("\"metrics\":", children + ",\"metrics\":")).stages().get(0);

    assertThat(stage.stage().fragment().nodes()).hasSize(depth + 1);
    assertThat(stage.operation().title()).isEqualTo("count at Job.scala:7");
  }

  @Test
  void refusesDeeperNesting() {
    assertRefused(
        (START + "{\"Event\":\"x\",\"a\":" + "[".repeat(Limits.NESTING + 1)).getBytes(UTF_8),
        "20,000 levels");
  }

  @Test
  void readsAPlanLongerThanJacksonAllowsByDefault() {
    String log =
        new MadeUpLog()
            .query("Project " + "x".repeat(21_000_000))
            .stage(1)
            .run(task(9))
            .endStage()
            .text();

    assertThat(Logs.diagnose(log).run().stages().get(0).fragment().planRoot().name())
        .isEqualTo("Project");
  }

  @Test
  void refusesALineOverTheLimit() throws IOException {
    assertRefused(repeating("x", Limits.LINE_BYTES + MIB), "a line longer than 128 MiB");
  }

  @Test
  void refusesABombLongBeforeItsEnd() throws IOException {
    assertRefused(repeating(" ".repeat(4095) + "\n", 64L << 30), "more than 500 times its size");
  }

  @Test
  void refusesALogOverTheSizeLimit() {
    assertThatThrownBy(() -> Limits.checkSize("log", Limits.UNPACKED_BYTES + 1, 10L << 30))
        .hasMessageContaining("more than 256 GiB");
  }

  @Test
  void givesUpOnEndlessDamage() {
    assertRefused(
        (START + "?\n".repeat(Limits.DAMAGED_LINES + 1)).getBytes(UTF_8),
        "one JSON object on each line");
  }

  /** zstd frames can follow one another, so one serves for all. */
  private static byte[] repeating(String text, long bytes) throws IOException {
    int frameBytes = (int) Math.min(bytes, 64 * MIB);
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    packed.write(Packing.pack("zstd", START));
    byte[] frame = Zstd.compress(text.repeat(frameBytes / text.length()).getBytes(UTF_8), 1);
    for (long done = 0; done < bytes; done += frameBytes) {
      packed.write(frame);
    }
    return packed.toByteArray();
  }

  private static void assertRefused(byte[] content, String cause) {
    assertThatThrownBy(() -> Logs.read(content))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(cause);
  }

  private static void assertRefused(Path path, String cause) {
    assertThatThrownBy(() -> Logs.read(path))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(cause);
  }
}
