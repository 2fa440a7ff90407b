package skewlab.compare;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import skewlab.base.Units;
import skewlab.diagnosis.StageDiagnosis;
import skewlab.diagnosis.Verdict;
import skewlab.fixes.Figure;
import skewlab.run.Rows;
import skewlab.run.Stage;

/** A stage and its partner in the other run. Either may be missing, but not both. */
public record StagePair(@Nullable StageDiagnosis before, @Nullable StageDiagnosis after) {
  /** Runs of the same job differ by this much anyway. */
  private static final double NOISE = 1.2;

  public StageDiagnosis either() {
    return before != null ? before : requireNonNull(after);
  }

  public boolean isNews() {
    return (before != null && before.isNews()) || (after != null && after.isNews());
  }

  /** Stage 4 → 6. */
  public String label() {
    return (before == null ? "none" : before.stage().label())
        + " → "
        + (after == null ? "none" : after.stage().label());
  }

  /** Whether the fix worked. */
  public String headline() {
    if (before == null || after == null) {
      return before == null
          ? "This stage is new in the second run"
          : "The second run has no such stage";
    }
    if (after.stage().status() != Stage.Status.SUCCEEDED) {
      return "The stage "
          + (after.stage().status() == Stage.Status.FAILED ? "failed" : "has not finished")
          + " in the second run"
          + (after.verdict().isDataSkew() ? ", and is skewed" : "");
    }
    boolean wasSkewed = before.verdict().isDataSkew();
    if (before.stage().status() != Stage.Status.SUCCEEDED) {
      return "The stage now finishes, in "
          + Units.duration((double) after.partitions().stageMillis())
          + (after.verdict().isDataSkew() ? ", but it is skewed" : "");
    }
    double slowdown =
        after.partitions().stageMillis() / (double) Math.max(1, before.partitions().stageMillis());
    String time =
        slowdown > NOISE
            ? "takes " + Units.times(slowdown) + " as long"
            : slowdown < 1 / NOISE
                ? "is " + Units.times(1 / Math.max(0.001, slowdown)) + " as fast"
                : "takes about as long";
    if (after.verdict().isDataSkew()) {
      return (before.lacksMetrics()
              ? "The second run is skewed"
              : !wasSkewed
                  ? "Skew has appeared"
                  : after.largestBytes() * 2 < before.largestBytes()
                      ? "The fix helped, but some skew is left"
                      : "The skew is still there")
          + ", and the stage "
          + time;
    }
    if (before.lacksMetrics() || after.lacksMetrics()) {
      return "The stage "
          + time
          + ", but the "
          + (after.lacksMetrics() ? "second" : "first")
          + " run lacks the metrics to judge for skew";
    }
    if (!wasSkewed) {
      return "Neither run is skewed here, and the stage " + time;
    }
    if (after.verdict() == Verdict.NOT_JUDGED) {
      return "The stage " + time + ", but the second run is too small to judge for skew";
    }
    return slowdown < 1 / NOISE
        ? "The fix worked: the skew is gone, and the stage " + time
        : "The skew is gone, but the stage " + time;
  }

  public List<Figure> figures() {
    if (before == null || after == null) {
      return List.of();
    }
    return List.of(
        figure("time", "Stage time", StagePair::stageTime, false),
        figure("longest", "Longest task", StageDiagnosis::longestTaskTime, true),
        figure(
            "largest", "Largest task", stage -> Units.bytes((double) stage.largestBytes()), true),
        figure("tasks", "Tasks", stage -> Units.whole(stage.partitions().all().length), false));
  }

  /** What makes the two times unfair to compare. */
  public List<String> cautions() {
    List<String> cautions = new ArrayList<>();
    if (before != null && after != null) {
      long rowsBefore = Rows.sum(before.partitions().all(), before.partitions()::rows);
      long rowsAfter = Rows.sum(after.partitions().all(), after.partitions()::rows);
      if (Math.max(rowsBefore, rowsAfter) > NOISE * Math.min(rowsBefore, rowsAfter)
          && before.stage().status() == Stage.Status.SUCCEEDED) {
        cautions.add(
            "The stage read "
                + Units.compact((double) rowsBefore)
                + " rows before and "
                + Units.compact((double) rowsAfter)
                + " after, so its times are not like for like.");
      }
      if (before.stage().clusterCores() != after.stage().clusterCores()
          && before.stage().clusterCores() * after.stage().clusterCores() > 0) {
        cautions.add(
            "It had "
                + Units.counted(before.stage().clusterCores(), "core")
                + " before and "
                + after.stage().clusterCores()
                + " after.");
      }
    }
    return cautions;
  }

  public List<String> planChanges() {
    return before == null || after == null
        ? List.of()
        : PlanChanges.between(before.stage(), after.stage());
  }

  public List<String> settingChanges() {
    if (before == null || after == null) {
      return List.of();
    }
    Map<String, String> first = before.stage().settings().values();
    Map<String, String> second = after.stage().settings().values();
    return Stream.concat(first.keySet().stream(), second.keySet().stream())
        .distinct()
        .sorted()
        .filter(
            name ->
                !name.startsWith("spark.app.")
                    && !Objects.equals(first.get(name), second.get(name)))
        .map(
            name ->
                name
                    + ": "
                    + first.getOrDefault(name, "default")
                    + " → "
                    + second.getOrDefault(name, "default"))
        .toList();
  }

  private Figure figure(
      String id, String title, Function<StageDiagnosis, String> value, boolean showsSkew) {
    StageDiagnosis first = requireNonNull(before);
    StageDiagnosis second = requireNonNull(after);
    return new Figure(
        id,
        title,
        value.apply(first),
        value.apply(second),
        "",
        showsSkew && first.verdict().isDataSkew(),
        showsSkew && second.verdict().isDataSkew());
  }

  private static String stageTime(StageDiagnosis stage) {
    return (stage.stage().status() == Stage.Status.UNFINISHED ? "≥ " : "")
        + Units.duration((double) stage.partitions().stageMillis());
  }
}
