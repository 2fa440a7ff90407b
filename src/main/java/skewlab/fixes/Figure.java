package skewlab.fixes;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Function;
import skewlab.base.Certainty;
import skewlab.base.Units;
import skewlab.keys.KeyValue;

/**
 * One of the figures that sum a preview up: the balance, what is moved, what it costs, the time and
 * the result.
 *
 * @param before empty if only the figure after is of interest
 */
public record Figure(
    String id,
    String title,
    String before,
    String after,
    String note,
    boolean badBefore,
    boolean badAfter) {
  private Figure(String id, String title, String before, String after, String note) {
    this(id, title, before, after, note, false, false);
  }

  public static List<Figure> allOf(Preview preview) {
    List<Figure> figures = new ArrayList<>(List.of(balance(preview.before(), preview.after())));
    StageTime.of(preview).ifPresent(time -> figures.add(time(time, preview.job())));
    figures.addAll(
        preview.job().operation() == Operation.WRITE
            ? files(preview)
            : List.of(moved(preview), cost(preview)));
    boolean changes = preview.changeOfResult().isPresent();
    figures.add(
        new Figure(
            "result",
            "Result",
            "",
            changes ? "Changes" : "Unchanged",
            changes ? "Rows are lost" : "Same rows as before",
            false,
            changes));
    return figures;
  }

  /** Whether there is a figure before that differs from the one after. */
  public boolean changes() {
    return !before.isEmpty() && !before.equals(after);
  }

  private static Figure balance(Balance before, Balance after) {
    boolean byMean = before.median() == 0 || after.median() == 0;
    Function<Balance, String> ratio =
        each ->
            Units.times(
                each.largest() / Math.max(1, byMean ? each.mean() : (double) each.median()));
    return new Figure(
        "balance",
        byMean ? "Largest ÷ mean" : "Largest ÷ median",
        ratio.apply(before),
        ratio.apply(after),
        byMean ? "The median is empty" : "Healthy is up to " + Balance.HEALTHY_RATIO + "×",
        before.isSkewed(),
        after.isSkewed());
  }

  private static Figure time(StageTime time, Job job) {
    return new Figure(
        "time",
        "Stage time",
        Units.duration((double) time.beforeMillis()),
        Units.duration((double) time.afterMillis()),
        "Estimated, " + Units.counted(job.environment().cores(), "core"));
  }

  private static Figure moved(Preview preview) {
    return new Figure(
        "moved",
        "Rows shuffled",
        Units.compact((double) preview.before().shuffledRows()),
        Units.compact((double) preview.after().shuffledRows()),
        switch (preview.inputReads()) {
          case 1 -> "The input is read once";
          case 2 -> "The input is read twice";
          default -> "The input is read 3 times";
        });
  }

  private static List<Figure> files(Preview preview) {
    WrittenFiles before = WrittenFiles.before(preview);
    WrittenFiles after = WrittenFiles.after(preview);
    String certainty =
        (before.exact() && after.exact() ? Certainty.EXACT : Certainty.ESTIMATED).label();
    return List.of(
        new Figure(
            "moved",
            "Largest file, in rows",
            Units.compact((double) before.largestRows()),
            Units.compact((double) after.largestRows()),
            certainty),
        new Figure(
            "cost",
            "Files",
            files(before.count()),
            files(after.count()),
            preview.profile().distinctKeys() == 0
                ? "Of the hot keys only"
                : certainty
                    + ", "
                    + Units.compact(preview.after().total() / (double) Math.max(1, after.count()))
                    + " rows each"));
  }

  /** Rounding would hide the few hundred that a salt adds. */
  private static String files(long count) {
    return count < 1_000_000 ? Units.whole(count) : Units.compact((double) count);
  }

  private static Figure cost(Preview preview) {
    Job job = preview.job();
    FixPlan plan = preview.plan();
    if (!job.operation().hasOtherSide()) {
      boolean twoSteps = (plan.uses(Fix.SALT) && job.operation() != Operation.REPARTITION);
      return plan.uses(Fix.BROADCAST)
          ? new Figure("cost", "Extra memory", "", "One row a key", "Held by every executor")
          : new Figure(
              "cost",
              "Extra shuffles",
              "",
              twoSteps ? "One" : "None",
              twoSteps ? "Of the partial results" : "No step is added");
    }
    if (plan.uses(Fix.BROADCAST)) {
      return otherSide(
          job.other().bytes() == 0 ? "All of it" : Units.bytes((double) job.other().bytes()),
          "Held by every executor");
    }
    if (plan.uses(Fix.SALT)) {
      return copies(preview);
    }
    if (plan.uses(Fix.SPLIT_KEYS) && !plan.split().values().isEmpty()) {
      long matches = plan.split().values().stream().mapToLong(job.other()::rowsMatching).sum();
      return otherSide(
          Units.counted(matches, "row"),
          job.other().matches().isEmpty() ? "Broadcast, if one row a key" : "Broadcast");
    }
    return plan.uses(Fix.AQE)
        ? otherSide("Rereads", "Once for each piece")
        : otherSide("None", "It is left as it is");
  }

  private static Figure copies(Preview preview) {
    Salting salting = preview.plan().salting();
    OptionalLong copies = preview.copiedRows();
    String figure =
        copies.isEmpty()
            ? Units.times(salting.salt().count()) + " its rows"
            : copies.getAsLong() == 0
                ? "None"
                : "+"
                    + (copies.getAsLong() < 10_000
                        ? Units.counted(copies.getAsLong(), "row")
                        : Units.compact((double) copies.getAsLong()) + " rows");
    boolean onlyNulls =
        !salting.allKeys()
            && !preview.job().operation().nullsMatch()
            && salting.keys().stream().allMatch(KeyValue::hasNull);
    return otherSide(
        figure,
        onlyNulls
            ? "Nulls need no copies"
            : preview.job().other().matches().isEmpty()
                ? "If it has one row a key"
                : "A copy per extra salt");
  }

  private static Figure otherSide(String figure, String note) {
    return new Figure("cost", "Cost on the other side", "", figure, note);
  }
}
