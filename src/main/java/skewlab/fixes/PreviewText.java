package skewlab.fixes;

import static java.util.stream.Collectors.joining;

import java.util.List;
import skewlab.base.Certainty;
import skewlab.base.Units;
import skewlab.diagnosis.Words;
import skewlab.keys.KeyValue;

/** A preview in sentences, the same on screen and on the command line. */
public final class PreviewText {
  private PreviewText() {}

  public static String headline(Preview preview) {
    long before = preview.before().largest();
    long after = preview.after().largest();
    if (preview.plan().fixes().isEmpty()) {
      return "The largest "
          + preview.before().unit().noun()
          + " has "
          + rows(preview, before)
          + " rows";
    }
    String subject =
        "The largest " + (preview.after().unit() == Balance.Unit.PARTITION ? "partition" : "task");
    if (before == after) {
      return subject + " stays at " + rows(preview, before) + " rows";
    }
    return subject
        + (after < before ? " falls" : " grows")
        + " from "
        + rows(preview, before)
        + " rows to "
        + rows(preview, after);
  }

  /** What the plan does, as a phrase. */
  public static String fixes(Preview preview) {
    FixPlan plan = preview.plan();
    String phrases =
        plan.fixes().stream().sorted().map(fix -> phrase(fix, preview)).collect(joining(", "));
    return plan.fixes().isEmpty() ? "No fix" : Words.capitalized(phrases);
  }

  /** What a balance looks like. */
  public static String shape(Balance balance) {
    String units = balance.unit().noun() + "s";
    if (balance.total() == 0) {
      return "no rows are left";
    }
    if (balance.unit() == Balance.Unit.INPUT_TASK) {
      return "nothing is shuffled";
    }
    if (!balance.isSkewed()) {
      return "no "
          + balance.unit().noun()
          + " is over "
          + Balance.HEALTHY_RATIO
          + "× the "
          + (balance.median() > 0 ? "median" : "mean");
    }
    if (balance.median() == 0) {
      return "most " + units + " are empty";
    }
    List<KeyLoad> towering = balance.towering();
    return switch (towering.size()) {
      case 0 -> "some " + units + " are far above the median";
      case 1 ->
          towering.get(0).key().value().shortLabel()
              + (towering.get(0).partitionsReached() > 1
                  ? " is spread, but still stands out"
                  : " towers over the rest");
      default ->
          towering.size()
              + " keys "
              + (towering.get(0).partitionsReached() > 1
                  ? "are spread, but still stand out"
                  : "tower over the rest");
    };
  }

  /** Every digit only where every digit is known. */
  public static String rows(Preview preview, long rows) {
    return preview.certainty() == Certainty.EXACT
        ? Units.whole(rows)
        : Units.compact((double) rows);
  }

  private static String phrase(Fix fix, Preview preview) {
    FixPlan plan = preview.plan();
    return switch (fix) {
      case AQE -> "let AQE split";
      case PARTITIONS -> "use " + Units.counted(plan.morePartitions(), "partition");
      case BROADCAST ->
          preview.job().operation().hasOtherSide()
              ? "broadcast the other side"
              : "aggregate and join back";
      case REBALANCE -> "rebalance";
      case DROP_NULLS -> "drop " + keys(plan.dropped());
      case SPLIT_KEYS -> "split off " + keys(plan.split());
      case SALT ->
          "salt "
              + (plan.salting().allKeys()
                  ? "all keys"
                  : keys(new KeySelection(false, plan.salting().keys())))
              + " "
              + Units.counted(plan.salting().salt().count(), "way");
    };
  }

  private static String keys(KeySelection selection) {
    List<KeyValue> values = selection.values();
    String named =
        values.size() == 1 || (values.size() == 2 && !selection.nulls())
            ? values.stream().map(KeyValue::shortLabel).collect(joining(" and "))
            : Units.counted(values.size(), "key");
    return !selection.nulls() ? named : values.isEmpty() ? "nulls" : "nulls and " + named;
  }
}
