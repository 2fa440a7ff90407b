package skewlab.learn;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.data.Percentage.withPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import skewlab.base.Certainty;
import skewlab.base.Units;
import skewlab.fixes.Fix;
import skewlab.fixes.Operation;
import skewlab.fixes.Preview;

/**
 * Runs the lessons' PySpark, all in one session. With -Dskewlab.everyStep it runs every step's
 * programs, and otherwise one of each kind.
 */
@EnabledIfEnvironmentVariable(
    named = "SKEWLAB_PYSPARK",
    matches = ".+",
    disabledReason = "set SKEWLAB_PYSPARK to a Python environment with PySpark, as .ci/run does")
class LessonCodeTest {
  private static final Set<String> ONE_OF_EACH_KIND =
      Set.of(
          "The same salt, another type",
          "The second problem",
          "Spark steps in",
          "Large, but not large enough",
          "A distinct count goes wrong");

  private static final ObjectMapper JSON = new ObjectMapper();

  @TempDir Path folder;

  @Test
  void theProgramsRunAndGiveTheLessonsFigures() throws Exception {
    Map<String, LessonStates.State> byProgram = new LinkedHashMap<>();
    for (LessonStates.State state : LessonStates.all()) {
      if (Boolean.getBoolean("skewlab.everyStep")
          ? state.last() || state.step().code().isEmpty()
          : state.last() && ONE_OF_EACH_KIND.contains(state.step().title())) {
        byProgram.putIfAbsent(
            state.step().code().or(state.bench().run(state.settings())::pySpark).orElseThrow(),
            state);
      }
    }
    assertThat(byProgram).hasSizeGreaterThanOrEqualTo(ONE_OF_EACH_KIND.size());

    JsonNode results = run(byProgram.keySet());

    int program = 0;
    for (LessonStates.State state : byProgram.values()) {
      JsonNode result = results.get(program++);
      for (String figure : List.of("distinct", "salted_distinct", "files_unshuffled")) {
        if (result.has(figure)) {
          assertThat(Units.whole(result.get(figure).asLong()))
              .as(state.name())
              .isEqualTo(state.bench().read(figure.replace('_', '-'), state.settings()).text());
        }
      }
      if (result.has("rows_per_task")) {
        assertSameRows(state, JSON.convertValue(result.get("rows_per_task"), long[].class));
      }
    }
  }

  private static void assertSameRows(LessonStates.State state, long[] real) {
    Preview preview = state.experiment().preview;
    long realLargest = Arrays.stream(real).max().orElseThrow();
    if (preview.certainty() == Certainty.EXACT) {
      long[] predicted = Arrays.stream(preview.after().rows()).filter(rows -> rows > 0).toArray();
      if (preview.job().operation() == Operation.RIGHT_JOIN
          || preview.job().operation() == Operation.FULL_JOIN) {
        // Their results also have the other side's unmatched rows, a few in each task.
        assertThat(realLargest)
            .as(state.name())
            .isCloseTo(preview.after().largest(), withPercentage(0.1));
      } else {
        assertThat(real).as(state.name()).containsSequence(predicted);
        assertThat(real.length > predicted.length)
            .as(state.name())
            .isEqualTo(preview.plan().uses(Fix.SPLIT_KEYS));
      }
    } else {
      double scale = preview.job().size().rows() / (double) preview.profile().totalRows();
      System.out.printf(
          "%s: largest %.0f estimated, %d real; %d tasks estimated, %d real%n",
          state,
          preview.after().largest() / scale,
          realLargest,
          preview.after().rows().length,
          real.length);
      assertThat(realLargest * scale)
          .as(state.name())
          .isCloseTo((double) preview.after().largest(), withPercentage(10));
    }
  }

  private JsonNode run(Collection<String> programs) throws Exception {
    JSON.writeValue(folder.resolve("programs.json").toFile(), programs);
    Files.writeString(
        folder.resolve("run.py"),
        IOUtils.resourceToString("/skewlab/learn/run_programs.py", UTF_8));
    Path output = folder.resolve("output");
    Path bin = Path.of(System.getenv("SKEWLAB_PYSPARK"), "bin");
    ProcessBuilder python =
        new ProcessBuilder(bin.resolve("python").toString(), "run.py")
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile());
    python
        .environment()
        .merge("PATH", bin.toString(), (path, first) -> first + File.pathSeparator + path);
    Process process = python.start();
    if (!process.waitFor(15, TimeUnit.MINUTES)) {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
    }
    assertThat(process.waitFor()).as(Files.readString(output)).isZero();
    return JSON.readTree(folder.resolve("results.json").toFile());
  }
}
