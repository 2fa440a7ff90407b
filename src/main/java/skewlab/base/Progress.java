package skewlab.base;

/**
 * Where slow work says how far it is. Work is cancelled by interrupting its thread, and then ends
 * with a {@link java.util.concurrent.CancellationException}.
 */
@FunctionalInterface
public interface Progress {
  /** The fraction of a step whose length is not known. */
  double UNKNOWN = -1;

  Progress IGNORED = (step, fraction) -> {};

  /** May be called from any thread. */
  void report(String step, double fraction);
}
