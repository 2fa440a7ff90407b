package skewlab.diagnosis;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import skewlab.run.Fragment;
import skewlab.run.PlanNode;
import skewlab.run.Stage;
import skewlab.run.StageInfo;
import skewlab.run.TaskField;

/** How a run's stages hang together: the attempts of each, and who wrote what another reads. */
final class Lineage {
  /** A retry of fewer partitions than this is judged against the stage's fullest attempt. */
  private static final int ENOUGH_PEERS = 5;

  /**
   * What one upstream stage wrote, over all its attempts.
   *
   * @param exchange the plan node that it wrote, if known
   * @param whole whether every map task is on record
   */
  record Written(
      @Nullable PlanNode exchange, Load total, int mapTasks, long largestMapBytes, boolean whole) {}

  private final Map<Integer, List<Partitions>> attempts = new HashMap<>();
  private final Map<Integer, List<Partitions>> byResultRdd = new HashMap<>();

  Lineage(List<Partitions> stages) {
    for (Partitions partitions : stages) {
      StageInfo info = partitions.stage().info();
      attempts.computeIfAbsent(info.id(), any -> new ArrayList<>(1)).add(partitions);
      byResultRdd.computeIfAbsent(info.resultRdd(), any -> new ArrayList<>(1)).add(partitions);
    }
  }

  Typical typical(Partitions own) {
    Partitions peers = own;
    if (own.finished().length < ENOUGH_PEERS) {
      for (Partitions attempt : attemptsOf(own)) {
        peers = attempt.finished().length > peers.finished().length ? attempt : peers;
      }
    }
    return Typical.of(peers);
  }

  /**
   * One entry for each shuffle that the stage reads, or none unless all are known. They are found
   * by RDD, since under AQE a stage's parent ids name stand-ins that never ran.
   */
  List<Written> writtenFor(Stage reader) {
    List<Written> found = new ArrayList<>();
    for (int rdd : reader.info().shuffledRdds()) {
      List<Partitions> writers = byResultRdd.getOrDefault(rdd, List.of());
      List<Partitions> parents =
          writers.stream().filter(w -> reader.info().parentIds().contains(w.stage().id())).toList();
      if (writers.isEmpty()) {
        return List.of();
      }
      found.add(written(parents.isEmpty() ? writers : parents));
    }
    return found;
  }

  private static Written written(List<Partitions> writers) {
    Collection<Load> outputs =
        oncePerPartition(
            writers,
            (partitions, row) ->
                new Load(
                    partitions.stage().tasks().get(TaskField.SHUFFLE_WRITE_BYTES, row),
                    partitions.stage().tasks().get(TaskField.SHUFFLE_WRITE_ROWS, row)));
    Load total = Load.NONE;
    long largest = 0;
    for (Load output : outputs) {
      total = total.plus(output);
      largest = Math.max(largest, output.bytes());
    }
    PlanNode exchange = null;
    for (Partitions writer : writers) {
      Fragment fragment = writer.stage().fragment();
      exchange = fragment != null && fragment.output() != null ? fragment.output() : exchange;
    }
    int mapTasks = writers.get(0).stage().info().partitions();
    return new Written(exchange, total, mapTasks, largest, outputs.size() == mapTasks);
  }

  /** What upstream stages wrote and no finished task of this stage has read, if that is known. */
  Optional<Unread> unread(Partitions own) {
    Stage stage = own.stage();
    if (stage.status() == Stage.Status.SUCCEEDED || !own.readsShuffle()) {
      return Optional.empty();
    }
    List<Written> written = writtenFor(stage);
    List<Partitions> soFar =
        attemptsOf(own).stream().filter(a -> a.stage().attempt() <= stage.attempt()).toList();
    if (written.isEmpty()
        || !written.stream().allMatch(Written::whole)
        || (soFar.size() > 1 && !soFar.stream().allMatch(Partitions::numbersAreKnown))) {
      return Optional.empty();
    }
    Collection<Load> reads = oncePerPartition(soFar, Partitions::shuffleRead);
    int remaining = stage.info().partitions() - reads.size();
    if (reads.isEmpty() || remaining <= 0) {
      return Optional.empty();
    }
    Load total = written.stream().map(Written::total).reduce(Load.NONE, Load::plus);
    Load read = reads.stream().reduce(Load.NONE, Load::plus);
    return Optional.of(new Unread(total.minus(read), remaining, read.times(1.0 / reads.size())));
  }

  boolean wasRetried(Partitions own) {
    return attemptsOf(own).stream().anyMatch(a -> a.stage().attempt() > own.stage().attempt());
  }

  private List<Partitions> attemptsOf(Partitions own) {
    return attempts.getOrDefault(own.stage().id(), List.of(own));
  }

  private interface LoadOfTask {
    Load of(Partitions partitions, int row);
  }

  private static List<Load> oncePerPartition(List<Partitions> attempts, LoadOfTask load) {
    List<Load> loads = new ArrayList<>();
    Set<Long> seen = new HashSet<>();
    for (Partitions attempt : attempts) {
      if (attempts.size() == 1 || attempt.numbersAreKnown()) {
        for (int row : attempt.finished()) {
          if (attempts.size() == 1 || seen.add(attempt.number(row))) {
            loads.add(load.of(attempt, row));
          }
        }
      }
    }
    return loads;
  }
}
