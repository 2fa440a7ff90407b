package skewlab.benchmark;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.SparkConf;
import org.apache.spark.scheduler.ReplayListenerBus;
import org.apache.spark.sql.execution.ui.SQLAppStatusListener;
import org.apache.spark.status.AppStatusListener;
import org.apache.spark.status.AppStatusStore;
import org.apache.spark.status.ElementTrackingStore;
import org.apache.spark.util.kvstore.InMemoryStore;
import scala.Option;

/** A plain log through the classes behind Spark's History Server. */
public final class HistoryReplay {
  private HistoryReplay() {}

  /** The baseline for speed: the replay, and then each stage's summary. */
  public static void main(String[] log) throws IOException {
    try (InputStream text = Files.newInputStream(Path.of(log[0]))) {
      AppStatusStore history = of(text, true);
      history
          .stageList(null, false, false, new double[0], List.of())
          .foreach(
              stage ->
                  history.taskSummary(stage.stageId(), stage.attemptId(), new double[] {0.5, 1}));
    }
  }

  public static AppStatusStore of(InputStream log, boolean withQueries) {
    SparkConf conf = new SparkConf(false).set("spark.appStateStore.asyncTracking.enable", "false");
    // By default it forgets the oldest, and Skewlab keeps them all.
    Stream.of("Tasks", "Stages", "Jobs")
        .forEach(kept -> conf.set("spark.ui.retained" + kept, "100000000"));
    ElementTrackingStore store = new ElementTrackingStore(new InMemoryStore(), conf);
    ReplayListenerBus bus = new ReplayListenerBus();
    bus.addListener(new AppStatusListener(store, conf, false, Option.empty(), Option.empty()));
    if (withQueries) {
      bus.addListener(new SQLAppStatusListener(conf, store, false));
    }
    bus.replay(
        log,
        "log",
        true,
        line -> withQueries || !line.contains("org.apache.spark.sql.execution.ui"));
    store.close(false);
    return new AppStatusStore(store, Option.empty(), Option.empty());
  }
}
