package skewlab.learn;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import skewlab.base.BadInputException;
import skewlab.base.Ids;
import skewlab.keys.Field;

/** Runs a lesson's experiments, and keeps the counts and logs that they share. */
public final class Bench {
  private static final int KEPT_COUNTS = 8;

  private final @Nullable Table table;
  private final LessonLogs logs;
  private final Map<List<Object>, CountedKey> counts = new LinkedHashMap<>(KEPT_COUNTS, 1, true);

  Bench(@Nullable Table table, LessonLogs logs) {
    this.table = table;
    this.logs = logs;
  }

  /** May take a moment, as it can count a million rows or read a log. */
  public Experiment run(Settings settings) {
    return settings.find(Setting.LOG).isPresent() ? onLog(settings) : onTable(settings);
  }

  /** A figure for a lesson's text. */
  Reading read(String figure, Settings settings) {
    return settings.find(Setting.LOG).isPresent()
        ? onLog(settings).read(figure)
        : Setting.oneOf(figure, List.of(TableFigure.values()), Ids::of).read(onTable(settings));
  }

  synchronized TableExperiment onTable(Settings settings) {
    if (Thread.currentThread().isInterrupted()) {
      // A dragged slider asks faster than rows are counted, and only its last answer is wanted.
      throw new CancellationException();
    }
    if (table == null) {
      throw new BadInputException(
          "This needs the lesson to have a table, or the step to set a log.");
    }
    Table adjusted = table.adjusted(settings);
    Field key = adjusted.field(settings.get(Setting.KEY));
    int mapTasks = settings.get(Setting.MAP_TASKS);
    CountedKey counted =
        counts.computeIfAbsent(
            List.of(adjusted, key, mapTasks), unused -> new CountedKey(adjusted, key, mapTasks));
    if (counts.size() > KEPT_COUNTS) {
      counts.remove(counts.keySet().iterator().next());
    }
    return new TableExperiment(adjusted, counted, settings);
  }

  private synchronized LogExperiment onLog(Settings settings) {
    return new LogExperiment(logs.stage(settings.get(Setting.LOG), settings.find(Setting.STAGE)));
  }
}
