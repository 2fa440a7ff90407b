package skewlab.eventlog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import skewlab.base.BadInputException;
import skewlab.diagnosis.Diagnosis;
import skewlab.run.Run;
import skewlab.run.TaskState;

class DamagedLogPropertiesTest {
  private static final List<String> CODECS =
      List.of("plain", "zstd", "lz4", "lzf", "snappy", "gzip");
  private static final String TEXT = Logs.text("recorded/failed-hot-task");
  private static final Run WHOLE = Logs.read(TEXT.getBytes(UTF_8));

  @Property(seed = "1")
  void aPlainLogCutAnywhereGivesEveryWholeLine(@ForAll long seed) {
    int cut = new Random(seed).nextInt(TEXT.indexOf('\n') + 1, TEXT.lastIndexOf('}'));
    String wholeLines = TEXT.substring(0, TEXT.lastIndexOf('\n', cut) + 1);

    Diagnosis diagnosis = Logs.diagnose(TEXT.substring(0, cut));

    assertThat(succeeded(diagnosis.run()))
        .isEqualTo(
            wholeLines.lines().filter(line -> line.contains("\"Reason\":\"Success\"")).count());
    assertThat(diagnosis.run().application().complete()).isFalse();
    assertSound(diagnosis);
  }

  @Property(seed = "2")
  void aPackedLogCutAnywhereLosesLittleMoreThanWasCut(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    String codec = CODECS.get(random.nextInt(CODECS.size()));
    byte[] packed = Packing.pack(codec, TEXT);
    int kept = random.nextInt(80_000, TEXT.length());
    // A block holds at most 64 KiB, so the text up to a block before the cut must survive.
    int cut = Math.min(packed.length - 50, Packing.pack(codec, TEXT.substring(0, kept)).length);

    Run run = Logs.read(Arrays.copyOf(packed, cut));

    long least = succeeded(Logs.read(TEXT.substring(0, kept - 70_000).getBytes(UTF_8)));
    assertThat(succeeded(run)).isBetween(least, succeeded(WHOLE));
    assertThat(run.warnings()).isNotEmpty();
  }

  @Property(seed = "3")
  void damageToOneLineCostsAtMostThatLine(@ForAll long seed) {
    Random random = new Random(seed);
    byte[] bytes = TEXT.getBytes(UTF_8);
    int start = random.nextInt(bytes.length);
    for (int at = start; at < start + 20 && bytes[at] != '\n'; at++) {
      bytes[at] = (byte) ('\n' + 1 + random.nextInt(255));
    }

    Diagnosis diagnosis = Diagnosis.of(Logs.read(bytes));

    assertThat(succeeded(diagnosis.run())).isBetween(succeeded(WHOLE) - 1, succeeded(WHOLE));
    assertSound(diagnosis);
  }

  @Property(seed = "4")
  void damageToPackedBytesGivesARunOrARefusal(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    byte[] packed = Packing.pack(CODECS.get(random.nextInt(CODECS.size())), TEXT);
    for (int harm = 0; harm < 3; harm++) {
      packed[random.nextInt(packed.length)] = (byte) random.nextInt();
    }

    try {
      assertSound(Diagnosis.of(Logs.read(packed)));
    } catch (BadInputException refusal) {
      assertThat(refusal).hasMessageStartingWith("log ");
    }
  }

  @Property(seed = "5", tries = 300)
  void oddValuesAndOrdersNeverBreakADiagnosis(@ForAll long seed) {
    assertSound(Logs.diagnose(Damage.scrambled(TEXT, seed)));
  }

  private static long succeeded(Run run) {
    return run.stages().stream().mapToLong(stage -> stage.tasks().count(TaskState.SUCCEEDED)).sum();
  }

  private static void assertSound(Diagnosis diagnosis) {
    assertThat(String.join("\n", Logs.sentences(diagnosis))).doesNotContain("NaN", "Infinity");
  }
}
