package skewlab.benchmark;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import skewlab.eventlog.Logs;

/** The commands that read logs, as whole processes. */
class LogBenchmark {
  private static final String HISTORY = "History Server";
  private static final int RUNS = 5;

  @Test
  void oneGigabyte() throws Exception {
    Path plain = LongLogs.manyTasks(1);
    double history = Processes.historyServer(3, plain);
    Timings.print("`report`, 1 GB", report(plain), HISTORY, history);
    for (String codec : List.of("zstd", "lz4", "lzf", "snappy", "gzip")) {
      Timings.print(
          "`report`, 1 GB in " + codec,
          report(LongLogs.packed(codec, plain)),
          HISTORY + ", plain",
          history);
    }
  }

  @Test
  void tenGigabytes() throws Exception {
    Path log = LongLogs.manyTasks(10);
    Timings.print(
        "`report`, 10 GB, in 1 GB of heap",
        Processes.skewlab(3, "1g", "report", log, "--json"),
        "1 GB",
        report(LongLogs.manyTasks(1)));
    Files.delete(log);
  }

  @Test
  void otherShapes() throws Exception {
    againstHistory("500 MB, mostly plans", LongLogs.mostlyPlans());
    againstHistory("20,000 small stages", LongLogs.smallStages());
    againstHistory("a million tasks in one stage", LongLogs.oneStageOf(1_000_000));
    Path small =
        Files.writeString(
            LongLogs.manyTasks(1).resolveSibling("small"), Logs.text("causes/whale-join"));
    againstHistory("one query", small);
  }

  @Test
  void otherCommands(@TempDir Path folder) throws Exception {
    for (Path log :
        List.of(
            Logs.path("causes/whale-join"), LongLogs.manyTasks(1), LongLogs.oneStageOf(100_000))) {
      double report = report(log);
      String on = ", " + log.getFileName();
      Timings.print(
          "`compare`" + on, Processes.skewlab(3, "512m", "compare", log, log), "`report`", report);
      for (String file : List.of("report.md", "report.html", "snapshot.png", "snapshot.svg")) {
        String command = file.substring(0, file.indexOf('.'));
        Timings.print(
            "`" + file + "`" + on,
            Processes.skewlab(3, "256m", command, log, "--out", folder.resolve(file)),
            "`report`",
            report);
      }
    }
  }

  private static void againstHistory(String name, Path log) throws Exception {
    Timings.print("`report`, " + name, report(log), HISTORY, Processes.historyServer(1, log));
  }

  private static double report(Path log) throws Exception {
    return Processes.skewlab(RUNS, "256m", "report", log, "--json");
  }
}
