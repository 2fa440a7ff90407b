package skewlab.diagnosis;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import skewlab.base.Units;
import skewlab.run.Rows;
import skewlab.run.TaskField;
import skewlab.run.TaskState;
import skewlab.run.Tasks;

/** Notes on a stage's failures and spill. */
final class Troubles {
  private Troubles() {}

  static Optional<Note> failures(Facts facts, Culprits culprits) {
    Tasks tasks = facts.tasks;
    int[] failed = tasks.rows(row -> tasks.state(row) == TaskState.FAILED);
    if (failed.length == 0) {
      return Optional.ofNullable(facts.stage.info().failure())
          .map(reason -> new Note(Note.Topic.FAILURE, "The stage failed", reason));
    }
    Map<String, List<Integer>> byKind = new TreeMap<>();
    for (int row : failed) {
      String error = tasks.error(row).orElse("");
      byKind.computeIfAbsent(error.split(":", 2)[0], any -> new ArrayList<>()).add(row);
    }
    List<Integer> commonest = Collections.max(byKind.values(), Comparator.comparingInt(List::size));
    long places = IntStream.of(failed).mapToLong(facts.partitions::number).distinct().count();
    boolean onHot =
        !culprits.rows().isEmpty()
            && facts.partitions.number(culprits.worst()) == facts.partitions.number(failed[0]);
    String where =
        places == 1
            ? " on " + facts.partitions.name(failed[0]) + (onHot ? ", the one to blame" : "")
            : " on " + Units.whole(places) + " partitions";
    return Optional.of(
        new Note(
            Note.Topic.FAILURE,
            Units.counted(failed.length, failed.length > places ? "attempt" : "task")
                + " failed"
                + where,
            tasks.error(commonest.get(0)).orElse("")
                + (byKind.size() == 1
                    ? ""
                    : " (and " + Units.counted(byKind.size() - 1, "other kind") + " of error)")));
  }

  static Optional<Note> spill(Facts facts, Judgement judgement) {
    Partitions partitions = facts.partitions;
    IntToLongFunction disk = row -> facts.tasks.get(TaskField.DISK_SPILL_BYTES, row);
    int[] spilled = Rows.where(partitions.all(), row -> disk.applyAsLong(row) > 0);
    if (spilled.length == 0) {
      return Optional.empty();
    }
    long total = Rows.sum(spilled, disk);
    int most = Rows.largest(spilled, disk);
    int count = partitions.all().length;
    String title = Words.bytes(total) + " spilled to disk";
    if (count == 1) {
      return Optional.of(
          new Note(Note.Topic.SPILL, title, "The one task's data did not fit in its memory."));
    }
    Set<Integer> culprits = new HashSet<>(judgement.culprits().rows());
    int[] skewed =
        judgement.finding().verdict().isDataSkew()
            ? Rows.where(spilled, culprits::contains)
            : new int[0];
    String text;
    if (2 * Rows.sum(skewed, disk) > total) {
      text =
          shareOf(Rows.sum(skewed, disk), total)
              + (skewed.length == 1
                  ? partitions.name(skewed[0])
                  : "the " + skewed.length + " large tasks")
              + ", so the skew causes it: fix that before adding memory.";
    } else if (count > 2 && 2 * disk.applyAsLong(most) > total) {
      text = shareOf(disk.applyAsLong(most), total) + partitions.name(most) + ".";
    } else {
      text =
          Units.whole(spilled.length)
              + " of "
              + Units.counted(count, "task")
              + " spilled, so no one outlier is to blame: use more partitions or more memory.";
    }
    return Optional.of(new Note(Note.Topic.SPILL, title, text));
  }

  private static String shareOf(long part, long total) {
    return (part == total ? "All" : Words.share(part, total)) + " of it is from ";
  }
}
