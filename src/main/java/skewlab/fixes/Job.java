package skewlab.fixes;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import skewlab.keys.Field;
import skewlab.keys.KeyProfile;

/**
 * The job as it runs today, before any fix.
 *
 * @param size the table's size in production, which may be larger than the profile's
 * @param measure the column that is added up, counted or ordered by
 */
public record Job(
    Operation operation,
    int partitions,
    KeyProfile.Size size,
    OtherSide other,
    Field measure,
    int topK,
    Environment environment) {
  public static final int DEFAULT_PARTITIONS = KeyProfile.USUAL_PARTITIONS;
  public static final int DEFAULT_TOP_K = 10;

  /**
   * What the cluster and the rest of the query bring.
   *
   * @param broadcastBytes the size up to which Spark broadcasts unasked; negative for never
   * @param keyUsedAgain whether a later step groups or joins on the same key
   * @param prunesTopK whether Spark keeps only each map task's top k, as it does from 3.5
   * @param aqeObstacle what in a logged plan keeps AQE from splitting, whatever its settings
   */
  public record Environment(
      int cores,
      long broadcastBytes,
      boolean keyUsedAgain,
      boolean prunesTopK,
      Optional<TaskTimes> taskTimes,
      Optional<String> aqeObstacle) {
    public static final Environment DEFAULTS =
        new Environment(32, 10L << 20, false, true, Optional.empty(), Optional.empty());

    public Environment withCores(int count) {
      return new Environment(
          count, broadcastBytes, keyUsedAgain, prunesTopK, taskTimes, aqeObstacle);
    }

    public Environment withKeyUsedAgain(boolean used) {
      return new Environment(cores, broadcastBytes, used, prunesTopK, taskTimes, aqeObstacle);
    }

    public Environment withPruning(boolean prunes) {
      return new Environment(cores, broadcastBytes, keyUsedAgain, prunes, taskTimes, aqeObstacle);
    }

    public Environment untimed() {
      return new Environment(
          cores, broadcastBytes, keyUsedAgain, prunesTopK, Optional.empty(), aqeObstacle);
    }

    /** For the operation by itself, with no query around it. */
    public Environment alone() {
      return new Environment(
          cores, broadcastBytes, false, prunesTopK, Optional.empty(), Optional.empty());
    }
  }

  /** With Spark's defaults, and an other side that has not been seen. */
  public static Job of(Operation operation, int partitions, KeyProfile profile) {
    return new Job(
        operation,
        partitions,
        profile.size(),
        OtherSide.unseen(profile.columns()),
        likelyMeasure(List.of()),
        DEFAULT_TOP_K,
        Environment.DEFAULTS);
  }

  /** A column with fractions if there is one, as ids have none; a stand-in if none is known. */
  public static Field likelyMeasure(List<Field> columns) {
    return columns.stream()
        .max(
            Comparator.comparing(Field::mayBeNumeric)
                .thenComparing(column -> !column.type().endsWith("INT")))
        .orElse(Field.column("value", ""));
  }

  public Job with(OtherSide newOther) {
    return new Job(operation, partitions, size, newOther, measure, topK, environment);
  }

  public Job with(Operation newOperation) {
    return new Job(newOperation, partitions, size, other, measure, topK, environment);
  }

  public Job with(KeyProfile.Size newSize) {
    return new Job(operation, partitions, newSize, other, measure, topK, environment);
  }

  public Job with(Environment newEnvironment) {
    return new Job(operation, partitions, size, other, measure, topK, newEnvironment);
  }

  public Job withPartitions(int count) {
    return new Job(operation, count, size, other, measure, topK, environment);
  }

  public Job withTopK(int k) {
    return new Job(operation, partitions, size, other, measure, k, environment);
  }

  public Job measuring(Field newMeasure) {
    return new Job(operation, partitions, size, other, newMeasure, topK, environment);
  }

  public double bytesPerRow() {
    return size.shuffleBytes() / (double) Math.max(1, size.rows());
  }
}
