package skewlab.diagnosis;

import skewlab.base.Units;

/** The sense in which a task has more data than others. */
public enum Measure {
  BYTES,
  ROWS,
  /** The rows that come out of the stage's join. */
  JOIN_ROWS;

  public String format(long amount) {
    if (this == BYTES) {
      return Units.bytes((double) amount);
    }
    return Units.compact((double) amount) + (amount == 1 ? " row" : " rows");
  }
}
