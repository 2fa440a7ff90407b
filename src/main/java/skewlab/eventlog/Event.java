package skewlab.eventlog;

import org.jspecify.annotations.Nullable;
import skewlab.run.RunBuilder;

/** A parsed line, waiting for its turn. */
@FunctionalInterface
interface Event {
  /** A well-formed event that says nothing of skew. */
  Event IGNORED = run -> {};

  void applyTo(RunBuilder run);

  /** The first line of each part of a Databricks log. Parts count from 0. */
  record Rollover(long number, @Nullable String sparkVersion) implements Event {
    @Override
    public void applyTo(RunBuilder run) {
      if (sparkVersion != null) {
        run.sparkVersion(sparkVersion);
      }
    }
  }
}
