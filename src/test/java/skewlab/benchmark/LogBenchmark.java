package skewlab.benchmark;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import skewlab.benchmark.Processes.Start;
import skewlab.eventlog.Logs;

/** The commands that read logs, as whole processes. */
class LogBenchmark {
  private static final String HISTORY = "History Server";
  private static final int RUNS = 3;

  @Test
  void oneGigabyte() throws Exception {
    Path plain = LongLogs.manyTasks(1);
    double history = Processes.historyServer(RUNS, plain);
    report("1 GB", plain, "256m", history);
    report("1 GB in zstd", LongLogs.packed("zstd", plain), "256m", history);
    for (String codec : List.of("lz4", "lzf", "snappy", "gzip")) {
      Timings.print(
          "`report`, 1 GB in " + codec,
          report(LongLogs.packed(codec, plain), "256m"),
          HISTORY,
          history);
    }
  }

  @Test
  void tenGigabytes() throws Exception {
    Path log = LongLogs.manyTasks(10);
    Timings.print(
        "`report`, 10 GB", report(log, "1g"), "1 GB", report(LongLogs.manyTasks(1), "1g"));
    Files.delete(log);
  }

  @Test
  void otherShapes(@TempDir Path folder) throws Exception {
    Map<String, Path> logs = new LinkedHashMap<>();
    logs.put(
        "one query", Files.writeString(folder.resolve("small"), Logs.text("causes/whale-join")));
    logs.put("500 MB, mostly plans", LongLogs.mostlyPlans());
    logs.put("20,000 small stages", LongLogs.smallStages());
    logs.put("a million tasks in a stage", LongLogs.oneStageOf(1_000_000));
    for (Map.Entry<String, Path> log : logs.entrySet()) {
      report(log.getKey(), log.getValue(), "1g", Processes.historyServer(1, log.getValue()));
    }
  }

  @Test
  void otherCommands(@TempDir Path folder) throws Exception {
    for (Path log :
        List.of(
            Logs.path("causes/whale-join"),
            LongLogs.manyTasks(1),
            LongLogs.oneStageOf(100_000),
            LongLogs.smallStages())) {
      double report = report(log, "1g");
      String on = ", " + log.getFileName();
      Timings.print(
          "`compare`" + on,
          Processes.skewlab(Start.INSTALLED, 1, "1g", "compare", log, log),
          "`report`",
          report);
      for (String file : List.of("report.md", "report.html", "snapshot.png", "snapshot.svg")) {
        String command = file.substring(0, file.indexOf('.'));
        Timings.print(
            "`" + file + "`" + on,
            Processes.skewlab(
                Start.INSTALLED, 1, "1g", command, log, "--out", folder.resolve(file)),
            "`report`",
            report);
      }
    }
  }

  private static void report(String name, Path log, String heap, double history) throws Exception {
    for (Start start : Start.values()) {
      Timings.print(
          "`report`, " + name + ", " + start.label,
          Processes.skewlab(start, RUNS, heap, "report", log, "--json"),
          HISTORY,
          history);
    }
  }

  private static double report(Path log, String heap) throws Exception {
    return Processes.skewlab(Start.INSTALLED, RUNS, heap, "report", log, "--json");
  }
}
