package skewlab.learn;

import skewlab.base.Ids;

/** The pictures that a step can show. The last two are of a log, and the others of a table. */
public enum View {
  ROWS,
  PARTITIONS,
  CORES,
  SALTS,
  MEMORY,
  DISTINCT,
  WRITERS,
  FILES,
  TASKS,
  TIMELINE;

  String id() {
    return Ids.of(this);
  }
}
