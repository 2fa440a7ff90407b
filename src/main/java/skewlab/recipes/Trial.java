package skewlab.recipes;

import java.util.List;
import java.util.Map;
import skewlab.base.Progress;
import skewlab.keys.DataSource;

/**
 * An operation to run on Spark as it is and with its fixes, on a bounded part of the user's data.
 *
 * @param tables this side first
 */
public record Trial(List<Table> tables, Query original, Query fixed) {
  /** Tables larger than this are sampled down to it. */
  public static final long MOST_ROWS = 2_000_000;

  /** The result's column that holds a collected list, whose order Spark does not promise. */
  public static final String UNORDERED_COLUMN = "collected";

  /**
   * A table that the queries name.
   *
   * @param query picks its rows from the source, which it calls {@link #SOURCE}
   */
  public record Table(String name, DataSource source, String query) {
    public static final String SOURCE = "skewlab_source";
  }

  public record Query(Map<String, String> settings, String sql) {}

  /** Runs a trial, writing nothing outside its scratch folder. */
  public interface Runner {
    Outcome run(Trial trial, Progress progress);
  }

  public record Outcome(Run original, Run fixed) {
    public boolean sameResult() {
      return original.resultRows() == fixed.resultRows() && original.digest() == fixed.digest();
    }
  }

  /**
   * What one query did.
   *
   * @param digest the sum of a hash of each row, which their order does not change
   * @param partitionRows this side's rows in each task that read its first shuffle, or its input
   */
  public record Run(long millis, long resultRows, long digest, List<Long> partitionRows) {}
}
