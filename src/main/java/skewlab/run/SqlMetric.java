package skewlab.run;

import org.jspecify.annotations.Nullable;

/** The metrics of plan nodes whose share is kept for each task. */
public enum SqlMetric {
  ROWS_READ("records read"),
  LOCAL_BYTES_READ("local bytes read"),
  REMOTE_BYTES_READ("remote bytes read"),
  ROWS_WRITTEN("shuffle records written"),
  OUTPUT_ROWS("number of output rows");

  private static final SqlMetric[] ALL = values();

  private final String sparkName;

  SqlMetric(String sparkName) {
    this.sparkName = sparkName;
  }

  public String sparkName() {
    return sparkName;
  }

  public static @Nullable SqlMetric named(String name) {
    for (SqlMetric metric : ALL) {
      if (metric.sparkName.equals(name)) {
        return metric;
      }
    }
    return null;
  }
}
