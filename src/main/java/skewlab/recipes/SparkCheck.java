package skewlab.recipes;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import skewlab.base.Progress;
import skewlab.base.Units;
import skewlab.fixes.FixPlan;
import skewlab.fixes.Job;
import skewlab.fixes.OtherSide;
import skewlab.fixes.Preview;
import skewlab.keys.DataSource;
import skewlab.keys.KeyCount;
import skewlab.keys.KeyProfile;
import skewlab.keys.KeyTests;
import skewlab.shuffle.AqeSettings;

/**
 * A preview put to the test on real Spark.
 *
 * @param predicted the preview for the rows that were run, not for production's
 * @param notes how the run differs from the real job
 */
public record SparkCheck(Preview predicted, Trial.Outcome outcome, List<String> notes) {
  public static SparkCheck run(
      Preview preview, DataSource source, Trial.Runner runner, Progress progress) {
    KeyProfile profile = preview.profile();
    List<String> notes = new ArrayList<>();
    double share = Math.min(1, Trial.MOST_ROWS / (double) profile.totalRows());
    if (share < 1) {
      notes.add("It ran on a " + Units.percent(share) + " sample.");
    }
    KeyProfile.Size size =
        new KeyProfile.Size(
            Math.round(profile.totalRows() * share),
            Math.round(profile.size().shuffleBytes() * share),
            profile.size().mapTasks());

    Job job = preview.job().with(size).with(preview.job().environment().alone());
    FixPlan plan = preview.plan();
    if (plan.needsAqe()) {
      double shrunk =
          size.shuffleBytes() / (double) Math.max(1, preview.job().size().shuffleBytes());
      plan = plan.with(plan.aqe().scaledBy(shrunk));
      if (size.mapTasks() != preview.job().size().mapTasks()) {
        notes.add(
            "The data has "
                + Units.counted(size.mapTasks(), "map task")
                + " here, so AQE cuts other pieces than in production.");
      }
      if (shrunk != 1) {
        notes.add("AQE's sizes were scaled to the data.");
      }
    }
    if (job.operation().hasOtherSide() && job.other().source() == null) {
      notes.add("The other side was a stand-in with one row a key.");
    }
    Recipe fixed = Recipe.of(profile, job, plan);
    Trial trial =
        new Trial(
            tables(fixed.inputs(), profile, job, source, share),
            query(Recipe.of(profile, job, plan.using(Set.of())), job),
            query(fixed, job));
    return new SparkCheck(Preview.of(profile, job, plan), runner.run(trial, progress), notes);
  }

  public long[] realRows() {
    return outcome.fixed().partitionRows().stream().mapToLong(Long::longValue).toArray();
  }

  public boolean matchesRowForRow() {
    return Arrays.equals(realRows(), predicted.after().rows());
  }

  private static List<Trial.Table> tables(
      List<String> names, KeyProfile profile, Job job, DataSource source, double share) {
    String all = "SELECT * FROM " + Trial.Table.SOURCE;
    Trial.Table own =
        new Trial.Table(names.get(0), source, share < 1 ? all + " WHERE " + sampled(share) : all);
    if (names.size() == 1) {
      return List.of(own);
    }
    OtherSide other = job.other();
    if (other.source() == null) {
      String keys =
          IntStream.range(0, other.keys().size())
              .mapToObj(
                  i ->
                      new Relation.Named(profile.columns().get(i).sql(), other.keys().get(i).name())
                          .aliased())
              .collect(joining(", "));
      return List.of(
          own,
          new Trial.Table(
              names.get(1),
              source,
              "SELECT DISTINCT "
                  + keys
                  + " FROM "
                  + own.name()
                  + " WHERE "
                  + new KeyTests(profile.columns()).noNull()));
    }
    // The hot keys' matches are what a fix could get wrong, so a sample keeps them all.
    String hot =
        new KeyTests(other.keys())
            .isOneOf(profile.hotKeys(job.partitions()).stream().map(KeyCount::value).toList());
    String rows =
        other.rows() > Trial.MOST_ROWS
            ? all + " WHERE " + hot + " OR " + sampled(Trial.MOST_ROWS / (double) other.rows())
            : all;
    return List.of(own, new Trial.Table(names.get(1), other.source(), rows));
  }

  private static String sampled(double share) {
    return "rand(1) < " + share;
  }

  /** A shuffle as the preview shows it: no broadcast or AQE but what the fixes ask for. */
  private static Trial.Query query(Recipe recipe, Job job) {
    Map<String, String> settings = new HashMap<>();
    settings.put("spark.sql.shuffle.partitions", String.valueOf(job.partitions()));
    settings.put("spark.sql.autoBroadcastJoinThreshold", "-1");
    settings.put(AqeSettings.ENABLED, "false");
    settings.put(
        "spark.sql.adaptive.coalescePartitions.minPartitionNum",
        String.valueOf(job.environment().cores()));
    if (!job.environment().prunesTopK()) {
      settings.put("spark.sql.optimizer.windowGroupLimitThreshold", "-1");
    }
    settings.putAll(recipe.settings());
    return new Trial.Query(settings, SqlCode.query(recipe));
  }
}
