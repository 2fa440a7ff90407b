package skewlab.live;

import java.time.Duration;
import skewlab.base.Progress;
import skewlab.eventlog.EventLog;
import skewlab.run.Run;

/** A run that is still changing. */
@FunctionalInterface
public interface Feed {
  /** Hears on the thread that follows the feed. */
  interface Listener {
    void update(Run run);

    /** The source does not answer, and will be asked again. */
    void lost(String reason);
  }

  /**
   * Reports the run as it is, with progress until then, and again as it changes. Returns when the
   * application has ended. Interrupting the thread cancels it.
   *
   * @throws BadInputException when it gives up, saying why
   */
  void follow(Progress progress, Duration pause, Listener listener);

  static Feed of(EventLog growing) {
    return (progress, pause, listener) ->
        listener.update(growing.follow(progress, pause, listener::update));
  }
}
