package skewlab.spark;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import skewlab.base.Progress;
import skewlab.fixes.FixPlan;
import skewlab.fixes.Job;
import skewlab.fixes.Need;
import skewlab.fixes.Preview;
import skewlab.keys.DataSource;
import skewlab.keys.Field;
import skewlab.keys.KeyProfile;
import skewlab.keys.KeyedData;
import skewlab.recipes.SparkCheck;
import skewlab.recipes.Trial;
import skewlab.shuffle.SqlText;

/**
 * The one worker that the tests share. It has no PATH, so that Hadoop cannot call on a shell, as on
 * a Windows laptop without winutils.
 */
public final class SharedSpark {
  public static final SparkHub LOCAL =
      new SparkHub(
          new SparkHub.Launch(List.of("-Xmx2g", "-XX:TieredStopAtLevel=1"), Map.of("PATH", "")));
  public static final SparkService SPARK = LOCAL.service();

  private SharedSpark() {}

  /** A profile and the data behind it. */
  public record Scanned(KeyedData data, KeyProfile profile) {
    public Field field(String text) {
      return SPARK.resolve(data.source(), List.of(text), Progress.IGNORED).get(0);
    }

    public Preview exactPreview(Job job, FixPlan plan) {
      return Preview.of(
          Need.meetAll(
              Preview.of(profile, job, plan).needs(), profile, SPARK, data, Progress.IGNORED),
          job,
          plan);
    }

    public SparkCheck check(Job job, FixPlan plan) {
      return SparkCheck.run(exactPreview(job, plan), data.source(), SPARK, Progress.IGNORED);
    }
  }

  public static Scanned scan(DataSource source, String... keys) {
    KeyedData data = new KeyedData(source, SPARK.resolve(source, List.of(keys), Progress.IGNORED));
    return new Scanned(data, SPARK.profile(data, Job.DEFAULT_PARTITIONS, Progress.IGNORED));
  }

  /** Runs a command, which no data source may be, by passing it off as a trial's table. */
  public static void execute(String command) {
    Trial.Query nothing = new Trial.Query(Map.of(), "SELECT 1");
    SPARK.run(
        new Trial(
            List.of(new Trial.Table("unused", DataSource.ofQuery("SELECT 1"), command)),
            nothing,
            nothing),
        Progress.IGNORED);
  }

  public static Path writeParquet(Path folder, String query) {
    execute(
        "INSERT OVERWRITE DIRECTORY "
            + SqlText.string(folder.toString())
            + " USING parquet "
            + query);
    return folder;
  }

  /** For a test that starts a JVM with Spark in it. */
  public static List<String> openedPackages() {
    return WorkerCommand.OPENED_PACKAGES;
  }
}
