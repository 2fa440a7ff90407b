package skewlab.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.Statement;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.Scene;
import javafx.scene.control.ListView;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.PickResult;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;
import skewlab.base.Units;
import skewlab.benchmark.Processes.Start;
import skewlab.chart.Area;
import skewlab.eventlog.Logs;
import skewlab.eventlog.SampleLog;
import skewlab.spark.SharedSpark;
import skewlab.ui.common.ChartView;

/** The real window, on a display, up to the painted frame. */
class WindowBenchmark {
  private static final int RUNS = 41;

  @Test
  void launch() throws Exception {
    double empty = Processes.launch(Start.JAR, 7);
    for (Start start : Start.values()) {
      Timings.print(
          "Launch to the sample's charts, " + start.label,
          Processes.launch(start, 7, "src/main/resources/skewlab/sample/" + SampleLog.NAME),
          "An empty JavaFX window",
          empty);
    }
  }

  @Test
  void openALog() throws Exception {
    Path log = LongLogs.manyTasks(1);
    try (TimedWindow window = new TimedWindow(SharedSpark.LOCAL);
        Connection duckDb = DriverManager.getConnection("jdbc:duckdb:");
        Statement query = duckDb.createStatement()) {
      double baseline =
          Timings.median(
              5,
              run -> {
                try (ResultSet rows =
                    query.executeQuery(
                        "SELECT \"Stage ID\", max(\"Task Metrics\".\"Executor Run Time\") FROM"
                            + " read_json('"
                            + log
                            + "', format = 'newline_delimited', columns = {Event: 'VARCHAR', 'Stage"
                            + " ID': 'INT', 'Task Metrics': 'STRUCT(\"Executor Run Time\""
                            + " BIGINT)'}) WHERE Event = 'SparkListenerTaskEnd' GROUP BY 1")) {
                  assertThat(rows.next()).isTrue();
                }
              });
      Timings.print(
          "Opening 1 GB in a running window",
          Timings.medianOf(5, run -> window.openLog(log)),
          "DuckDB's `read_json`, three fields",
          baseline);
    }
  }

  @Test
  void aLargeStage() throws Exception {
    try (TimedWindow window = new TimedWindow(SharedSpark.LOCAL)) {
      // The first round compiles the code.
      interactions(window, 100_000);
      Map<String, Double> small = interactions(window, 200);
      for (Map.Entry<String, Double> large : interactions(window, 100_000).entrySet()) {
        Timings.print(
            large.getKey() + ", 100,000 tasks",
            large.getValue(),
            "200 tasks",
            small.get(large.getKey()));
      }
    }
  }

  @Test
  void fiftyLogs() throws Exception {
    try (TimedWindow window = new TimedWindow(SharedSpark.LOCAL)) {
      List<Path> logs =
          List.of(
              LongLogs.oneStageOf(100_000),
              Logs.path("causes/stuck"),
              Logs.path("causes/aqe-split"),
              Logs.path("recorded/spill"),
              Logs.path("recorded/many-joins"));
      long before = 0;
      for (int round = 0; round <= 10; round++) {
        for (Path log : logs) {
          window.openLog(log);
          window.press("#close-log");
        }
        before = round == 0 ? heapInUse() : before;
      }
      Timings.printRow(
          "Heap after opening and closing fifty logs",
          Units.bytes((double) heapInUse()),
          "Before them",
          Units.bytes((double) before),
          "");
    }
  }

  private static Map<String, Double> interactions(TimedWindow window, int tasks) throws Exception {
    window.openLog(LongLogs.oneStageOf(tasks));
    Scene scene = window.scene();
    Map<String, Double> millis = new LinkedHashMap<>();
    ListView<?> stages = (ListView<?>) scene.lookup("#stages");
    millis.put(
        "Choosing the stage",
        Timings.medianOf(
            RUNS,
            run -> {
              window.redrawn(() -> stages.getSelectionModel().select(1));
              return window.redrawn(() -> stages.getSelectionModel().select(0));
            }));
    for (String chart : List.of("sizes", "durations", "scatter", "timeline")) {
      millis.put(
          "Hovering over the " + chart + " chart",
          each(scene, run -> point(scene, chart, MouseEvent.MOUSE_MOVED, run, tasks)));
    }
    millis.put(
        "Sorting the bars",
        Timings.medianOf(RUNS, run -> window.press(run % 2 == 0 ? "Sorted" : "In order")));
    Stage stage = (Stage) scene.getWindow();
    millis.put(
        "Resizing",
        Timings.medianOf(
            RUNS,
            run ->
                window.redrawn(
                    () -> {
                      stage.setWidth(1200 + 5 * run);
                      stage.setHeight(850 + run);
                    })));
    window.press("Tasks");
    millis.put(
        "Choosing a task",
        each(scene, run -> point(scene, "sizes", MouseEvent.MOUSE_CLICKED, run, tasks)));
    millis.put(
        "Sorting the task table",
        each(scene, run -> sort((TableView<?>) scene.lookup("#tasks"), run)));
    window.press("Evidence");
    return millis;
  }

  private static <T> void sort(TableView<T> table, int run) {
    table
        .getSortOrder()
        .setAll(
            List.<TableColumn<T, ?>>of(table.getColumns().get(run % table.getColumns().size())));
  }

  private static void point(
      Scene scene, String id, EventType<MouseEvent> type, int run, int tasks) {
    ChartView chart = (ChartView) scene.lookup("#" + id);
    Area mark =
        chart.drawing().orElseThrow().picker().markOf(run * (tasks - 1) / RUNS).orElseThrow();
    Point2D at = chart.localToScene(mark.centreX(), mark.top() + mark.height() / 2);
    chart.fireEvent(
        new MouseEvent(
            type,
            at.getX(),
            at.getY(),
            0,
            0,
            MouseButton.PRIMARY,
            1,
            false,
            false,
            false,
            false,
            false,
            false,
            false,
            false,
            false,
            true,
            new PickResult(chart, at.getX(), at.getY())));
  }

  private static double each(Scene scene, IntConsumer change) throws Exception {
    return Timings.medianOf(RUNS, run -> Frames.toPainted(scene, () -> change.accept(run)));
  }

  private static long heapInUse() throws InterruptedException {
    for (int round = 0; round < 3; round++) {
      System.gc();
      Thread.sleep(200);
    }
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }
}
