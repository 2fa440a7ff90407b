package skewlab.keys;

/**
 * A key's value and its rows.
 *
 * @param hash the shuffle's hash of the key, which is all that is needed to place it
 * @param mapShare the share of the map tasks that hold any of its rows
 */
public record KeyCount(KeyValue value, long rows, int hash, double mapShare) {
  /** A key that is taken to be in every map task. */
  public KeyCount(KeyValue value, long rows, int hash) {
    this(value, rows, hash, 1);
  }

  public int mapTasksOf(int all) {
    return (int) Math.max(1, Math.round(mapShare * all));
  }
}
