package skewlab.benchmark;

import static java.util.stream.Collectors.joining;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.function.IOConsumer;
import skewlab.eventlog.Logs;
import skewlab.eventlog.Packing;

/** Long logs made from short real runs. Each is written once, into target. */
final class LongLogs {
  private static final Path FOLDER = Path.of("target/benchmark-logs");
  private static final Pattern REPEATED =
      Pattern.compile("\\{\"Event\":\"[\\w.]*Listener(Job|Stage|Task|SQL|DriverAccum)");
  private static final Pattern SHIFTED =
      Pattern.compile(
          "\"(?:(?:(?:Stage |RDD |Job |Task |Parent"
              + " )?IDs?|accumulatorId|executionId|rootExecutionId|spark\\.sql\\.execution\\.(?:root\\.)?id)\":[\"\\[]?(?<ids>[\\d,]+)|(?:(?:Launch|Finish|Submission|Completion)"
              + " Time|time)\":(?<time>[1-9]\\d*))|[\\[,]\\[(?<metric>\\d+),");
  private static final Pattern INDEX =
      Pattern.compile("^\\{\"Event\":\"SparkListenerTask.*?\"Index\":(\\d+)");
  private static final String MANY_TASKS = "../benchmark/many-tasks";
  private static final int CORES = 400;

  private LongLogs() {}

  static Path manyTasks(int gigabytes) throws IOException {
    return written(
        gigabytes + "-gb", out -> repeat(lines(MANY_TASKS), gigabytes * 1_000_000_000L, out));
  }

  static Path mostlyPlans() throws IOException {
    return written("plans", out -> repeat(lines("recorded/many-joins"), 500_000_000, out));
  }

  /** About 20,000 stages of two tasks. */
  static Path smallStages() throws IOException {
    return written("stages", out -> repeat(firstQuery(2), 620_000_000, out));
  }

  /** A join whose partition 42 is hot. */
  static Path oneStageOf(int tasks) throws IOException {
    return written(
        tasks + "-tasks",
        out -> {
          boolean written = false;
          for (String line : firstQuery(1)) {
            if (!line.startsWith("{\"Event\":\"SparkListenerTask")
                || !line.contains("\"Stage ID\":2,")) {
              out.write(
                  line.replaceAll("(\"Stage ID\":2,.*?\"Number of Tasks\":)1", "$1" + tasks)
                          .replace(", 1000)", ", " + tasks + ")")
                      + "\n");
            } else if (line.contains("TaskEnd") && !written) {
              written = true;
              writeTasks(line, tasks, out);
            }
          }
        });
  }

  static Path packed(String codec, Path plain) throws IOException {
    Path file = plain.resolveSibling(plain.getFileName() + "." + codec);
    if (!Files.exists(file)) {
      try (OutputStream out =
          Packing.packer(codec, new BufferedOutputStream(Files.newOutputStream(file)))) {
        Files.copy(plain, out);
      }
    }
    return file;
  }

  private static List<String> lines(String seed) {
    return Logs.text(seed).lines().toList();
  }

  private static List<String> firstQuery(int tasksPerStage) {
    List<String> kept = new ArrayList<>();
    boolean ended = false;
    for (String line : lines(MANY_TASKS)) {
      Matcher index = INDEX.matcher(line);
      if (!(ended && REPEATED.matcher(line).lookingAt())
          && !(index.find() && Integer.parseInt(index.group(1)) >= tasksPerStage)) {
        kept.add(
            line.replaceAll("(\"Number of (?:Tasks|Partitions)\":)\\d+", "$1" + tasksPerStage));
      }
      ended |= line.contains("SQLExecutionEnd");
    }
    return kept;
  }

  /** The jobs again and again, under fresh ids and at later times. */
  private static void repeat(List<String> log, long bytes, Writer out) throws IOException {
    String jobs =
        log.stream()
            .filter(line -> REPEATED.matcher(line).lookingAt())
            .collect(joining("\n", "", "\n"));
    record Slot(int start, int end, long value, boolean isTime) {}
    List<Slot> slots = new ArrayList<>();
    Matcher number = Pattern.compile("\\d+").matcher(jobs);
    for (Matcher found = SHIFTED.matcher(jobs); found.find(); ) {
      for (number.region(found.start(), found.end()); number.find(); ) {
        slots.add(
            new Slot(
                number.start(),
                number.end(),
                Long.parseLong(number.group()),
                found.group("time") != null));
      }
    }
    LongSummaryStatistics times =
        slots.stream().filter(Slot::isTime).mapToLong(Slot::value).summaryStatistics();
    long timeStep = times.getMax() - times.getMin() + 1000;
    long idStep =
        1
            + slots.stream()
                .filter(slot -> !slot.isTime())
                .mapToLong(Slot::value)
                .max()
                .orElseThrow();

    for (String line : log.subList(0, log.size() - 1)) {
      out.write(REPEATED.matcher(line).lookingAt() ? "" : line + "\n");
    }
    for (long round = 0, done = 0; done < bytes; round++) {
      StringBuilder text = new StringBuilder();
      int from = 0;
      for (Slot slot : slots) {
        text.append(jobs, from, slot.start())
            .append(slot.value() + round * (slot.isTime() ? timeStep : idStep));
        from = slot.end();
      }
      out.append(text.append(jobs, from, jobs.length()));
      done += text.length();
    }
    out.write(log.get(log.size() - 1) + "\n");
  }

  /**
   * One real task's end with random sizes, and without accumulables, or a million would take 8 GB.
   */
  private static void writeTasks(String model, int tasks, Writer out) throws IOException {
    long start = Long.parseLong(model.replaceAll(".*\"Launch Time\":(\\d+).*", "$1"));
    String format =
        model
                .replaceAll("\"Accumulables\":\\[.*?]", "\"Accumulables\":[]")
                .replaceAll("(\"Task ID\":)\\d+", "$1%1\\$s")
                .replaceAll("(\"(?:Index|Partition ID)\":)\\d+", "$1%2\\$s")
                .replaceAll("(\"Launch Time\":)\\d+", "$1%3\\$s")
                .replaceAll("(\"Finish Time\":)\\d+", "$1%4\\$s")
                .replace("\"driver\"", "\"%5$s\"")
                .replaceAll("(\"Executor Run Time\":)\\d+", "$1%6\\$s")
                .replaceAll("(\"Local Bytes Read\":)\\d+", "$1%7\\$s")
                .replaceAll("(\"Total Records Read\":)\\d+", "$1%8\\$s")
            + "\n";
    Random random = new Random(1);
    long[] freeAt = new long[Math.min(CORES, tasks / 10)];
    for (int task = 0; task < tasks; task++) {
      int core = task % freeAt.length;
      long bytes = random.nextLong(900_000, 1_100_000) * (task == 42 ? 300 : 1);
      long millis = bytes / 1000 + random.nextInt(200);
      long launch = start + freeAt[core];
      freeAt[core] += millis + 5;
      out.write(
          format.formatted(
              task + 100, task, launch, launch + millis + 5, core / 4, millis, bytes, bytes / 50));
    }
  }

  private static Path written(String name, IOConsumer<Writer> content) throws IOException {
    Path file = Files.createDirectories(FOLDER).resolve(name);
    if (!Files.exists(file)) {
      Path partial = FOLDER.resolve("partial");
      try (Writer out = Files.newBufferedWriter(partial)) {
        content.accept(out);
      }
      Files.move(partial, file);
    }
    // Into the page cache, or whichever ran first would pay for the disk.
    Files.copy(file, OutputStream.nullOutputStream());
    return file;
  }
}
