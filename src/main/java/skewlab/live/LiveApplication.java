package skewlab.live;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import skewlab.base.BadInputException;
import skewlab.base.Pauses;
import skewlab.base.Progress;
import skewlab.run.Origin;
import skewlab.run.Run;
import skewlab.run.RunBuilder;
import skewlab.run.Settings;

/** A running application, polled through its UI. What was once seen is kept when the UI forgets. */
public final class LiveApplication implements SparkServer, Feed {
  /** The pause is at least this many times a poll's length, so a busy driver is asked less. */
  private static final int REST_FACTOR = 4;

  private static final int LONGEST_PAUSE_FACTOR = 15;
  private static final int MOST_MISSES = 10;

  private final UiClient client;
  private final Attempt attempt;
  private final RunBuilder run = new RunBuilder(Origin.SPARK_UI);
  private final StageWatcher stages;
  private boolean environmentRead;

  LiveApplication(UiClient client, Attempt attempt) {
    this.client = client;
    this.attempt = attempt;
    stages =
        new StageWatcher(client, "applications/" + UiClient.segment(attempt.applicationId()), run);
    run.applicationStarted(attempt.applicationId(), attempt.name());
    if (!attempt.sparkVersion().isEmpty()) {
      run.sparkVersion(attempt.sparkVersion());
    }
  }

  /** Fetches what has changed since the last call, and gives all that has been seen. */
  public synchronized Run read(Progress progress) {
    run.seen(driverMillis());
    if (!environmentRead) {
      readEnvironment();
    }
    stages.catchUp(progress);
    return run.build(stages.gaps());
  }

  /** A task's own duration moves only with its executor's heartbeat, every 10 s. */
  private long driverMillis() {
    Attempt now =
        Attempt.listedBy(client).stream()
            .filter(
                each -> each.applicationId().equals(attempt.applicationId()) && each.servesItself())
            .findFirst()
            .orElseThrow(
                () ->
                    new BadInputException(
                        "The application has ended, and another answers at its address."));
    return now.durationMillis() > 0
        ? now.startMillis() + now.durationMillis()
        : client.serverMillis();
  }

  private void readEnvironment() {
    Map<String, String> kept = new HashMap<>();
    for (JsonNode pair : stages.find("environment").path("sparkProperties")) {
      if (Settings.isKept(pair.path(0).asText())) {
        kept.put(pair.path(0).asText(), pair.path(1).asText());
      }
    }
    run.environment(new Settings(kept));
    environmentRead = true;
  }

  /** A UI goes away with its application, so this ends only by giving up, or by an interrupt. */
  @Override
  public void follow(Progress progress, Duration pause, Listener listener) {
    listener.update(read(progress));
    Duration rest = pause;
    for (int misses = 0; ; ) {
      Pauses.sleep(Collections.min(List.of(rest, pause.multipliedBy(LONGEST_PAUSE_FACTOR))));
      long start = System.nanoTime();
      try {
        listener.update(read(Progress.IGNORED));
        misses = 0;
        rest =
            Collections.max(
                List.of(pause, Duration.ofNanos(REST_FACTOR * (System.nanoTime() - start))));
      } catch (NoAnswerException silence) {
        if (++misses == MOST_MISSES) {
          throw silence;
        }
        listener.lost(String.valueOf(silence.getMessage()));
        rest = rest.multipliedBy(2);
      }
    }
  }
}
