package skewlab.benchmark;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import javafx.scene.input.KeyCombination;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import skewlab.eventlog.Logs;
import skewlab.learn.LessonFile;
import skewlab.spark.SharedSpark;

/** The window's other features, each on first use, beside opening the log that they work on. */
class FeatureBenchmark {
  @Test
  void onLogs(@TempDir Path folder) throws Exception {
    for (Path log :
        List.of(
            Logs.path("causes/whale-join"), LongLogs.manyTasks(1), LongLogs.oneStageOf(100_000))) {
      try (TimedWindow window = new TimedWindow(SharedSpark.LOCAL)) {
        double opening = window.openLog(log);
        Map<String, Double> millis = new LinkedHashMap<>();
        millis.put(
            "Copy for ticket",
            window.shortcut("Shortcut+Shift+C", () -> window.desktop.picture != null));
        millis.put(
            "Hide values",
            window.redrawn(
                window.scene().getAccelerators().get(KeyCombination.valueOf("Shortcut+Shift+H"))));
        window.redrawn(
            window.scene().getAccelerators().get(KeyCombination.valueOf("Shortcut+Shift+H")));
        Path saved = folder.resolve(log.getFileName() + ".skewlab");
        window.desktop.chosen = saved;
        millis.put("Save", window.shortcut("Shortcut+S", () -> Files.exists(saved)));
        window.press("Compare");
        window.press("#before-open-log");
        window.desktop.chosen = log;
        millis.put("Compare", window.press("#after-file", "#compare-headline", ""));
        for (Map.Entry<String, Double> each : millis.entrySet()) {
          Timings.print(
              each.getKey() + ", " + log.getFileName(), each.getValue(), "Opening it", opening);
        }
        try (TimedWindow colleague = new TimedWindow(SharedSpark.LOCAL)) {
          Timings.print(
              "Open what was saved, " + log.getFileName(),
              colleague.openLog(saved),
              "Opening it",
              opening);
        }
      }
    }
  }

  @Test
  void lessons() throws Exception {
    int count = LessonFile.course().size();
    double[] millis = new double[count];
    double opening = 0;
    for (int lesson = 0; lesson < count; lesson++) {
      try (TimedWindow window = new TimedWindow(SharedSpark.LOCAL)) {
        opening = window.openLog(Logs.path("causes/whale-join"));
        window.press("Learn");
        millis[lesson] = window.press("#lesson-" + (lesson + 1), "#lesson-title", "");
      }
    }
    Timings.print(
        "Opening the slowest lesson",
        DoubleStream.of(millis).max().orElseThrow(),
        "Opening a small log",
        opening);
  }
}
