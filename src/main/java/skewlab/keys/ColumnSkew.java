package skewlab.keys;

/**
 * How skewed a column would be as a key.
 *
 * @param share its top value's share of the rows that were read
 * @param sampled whether those were a sample, as they are of a large table
 */
public record ColumnSkew(
    Field column, KeyValue top, long topRows, double share, long distinct, boolean sampled) {
  /** By the test for a hot key, at Spark's usual 200 partitions. */
  public boolean isSkewed() {
    return topRows
        >= KeyProfile.leastHotRows(Math.round(topRows / share), KeyProfile.USUAL_PARTITIONS);
  }
}
