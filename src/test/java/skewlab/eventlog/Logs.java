package skewlab.eventlog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import skewlab.base.Progress;
import skewlab.diagnosis.Diagnosis;
import skewlab.diagnosis.StageDiagnosis;
import skewlab.run.PlanNode;
import skewlab.run.Run;
import skewlab.run.SqlMetric;
import skewlab.run.Stage;
import skewlab.run.TaskField;
import skewlab.run.Tasks;

/** The logs of real Spark runs that tests read, and ways to read changed copies of them. */
public final class Logs {
  private static final Path FOLDER = Path.of("src/test/resources/logs");
  private static final Map<String, Diagnosis> DIAGNOSES = new ConcurrentHashMap<>();

  private Logs() {}

  /** Takes a name such as causes/stuck. */
  public static Path path(String name) {
    return FOLDER.resolve(name + ".zstd");
  }

  public static String text(String name) {
    try (InputStream in = Codec.unpack(Files.newInputStream(path(name)))) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  public static Diagnosis diagnosis(String name) {
    return DIAGNOSES.computeIfAbsent(name, any -> Diagnosis.of(read(path(name))));
  }

  public static StageDiagnosis worst(String name) {
    return diagnosis(name).stages().get(0);
  }

  /** Takes a stage's label, such as 4 or 4.1. */
  public static StageDiagnosis stage(Diagnosis diagnosis, String label) {
    return diagnosis.stages().stream()
        .filter(each -> each.stage().label().equals(label))
        .findFirst()
        .orElseThrow();
  }

  public static Diagnosis diagnose(String text) {
    return Diagnosis.of(read(text.getBytes(UTF_8)));
  }

  public static Run read(Path path) {
    List<EventLog> logs = EventLog.findIn(path);
    assertThat(logs).hasSize(1);
    return logs.get(0).read(Progress.IGNORED);
  }

  /** Reads the bytes as a file named "log". */
  public static Run read(byte[] bytes) {
    try {
      Path folder = Files.createTempDirectory("skewlab-test");
      Path file = Files.write(folder.resolve("log"), bytes);
      try {
        return read(file);
      } finally {
        Files.delete(file);
        Files.delete(folder);
      }
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  public static String without(String text, Predicate<String> unwanted) {
    return text.lines().filter(unwanted.negate()).collect(joining("\n", "", "\n"));
  }

  /** Every sentence that a diagnosis can put before the user. */
  public static List<String> sentences(Diagnosis diagnosis) {
    List<String> all = new ArrayList<>(diagnosis.run().warnings());
    for (StageDiagnosis stage : diagnosis.stages()) {
      all.add(stage.finding().toString());
      all.add(stage.operation().description());
      stage.notes().forEach(note -> all.add(note.toString()));
      stage.aqe().forEach(reason -> all.add(reason.text()));
      stage.shuffleContext().ifPresent(shuffle -> all.add(shuffle.confirmingQuery()));
    }
    return all;
  }

  /** A line for each task attempt, with all that is kept of it. */
  static List<String> tasksOf(Run run) {
    List<String> lines = new ArrayList<>();
    for (Stage stage : run.stages()) {
      Tasks tasks = stage.tasks();
      List<PlanNode> nodes = stage.fragment() == null ? List.of() : stage.fragment().nodes();
      for (int row = 0; row < tasks.count(); row++) {
        StringBuilder line =
            new StringBuilder(stage.label() + " " + tasks.state(row) + " " + tasks.place(row));
        for (TaskField field : TaskField.values()) {
          line.append(' ').append(tasks.get(field, row));
        }
        for (PlanNode node : nodes) {
          for (SqlMetric metric : SqlMetric.values()) {
            line.append(' ')
                .append(tasks.sqlMetric(node, metric).orElse(any -> 0).applyAsLong(row));
          }
        }
        lines.add(line.toString());
      }
    }
    return lines;
  }
}
