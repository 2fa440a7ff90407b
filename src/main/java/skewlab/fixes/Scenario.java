package skewlab.fixes;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import skewlab.base.BadInputException;
import skewlab.base.Progress;
import skewlab.keys.DataScanner;
import skewlab.keys.DataSource;
import skewlab.keys.Field;
import skewlab.keys.KeyProfile;
import skewlab.keys.KeyedData;
import skewlab.keys.TableInfo;
import skewlab.shuffle.AqeSettings;

/**
 * What the Fix lab starts from.
 *
 * @param aqe the job's settings today
 * @param data what the profile was scanned from, if Spark can scan it again
 * @param columns the data's columns besides the key's, the most varied first
 * @param loggedData where a log says that the data is, if it is on this computer
 * @param otherData a join's other side, where it is known without asking
 * @param cautions how the profile may differ from what the job shuffles
 */
public record Scenario(
    KeyProfile profile,
    Job job,
    AqeSettings aqe,
    @Nullable KeyedData data,
    List<Field> columns,
    @Nullable DataSource loggedData,
    @Nullable DataSource otherData,
    List<String> cautions) {
  /**
   * With nothing known of the job: a left join, the commonest home of skew, on Spark's defaults.
   */
  public static Scenario of(KeyProfile profile) {
    return new Scenario(
        profile,
        Job.of(Operation.LEFT_JOIN, profile.partitions(), profile),
        AqeSettings.DEFAULTS,
        null,
        List.of(),
        null,
        null,
        List.of());
  }

  /** The same job, now with a profile of its data, which may be an extract. */
  public Scenario withProfile(KeyProfile better) {
    OtherSide other = job.other();
    List<Field> typed =
        IntStream.range(0, other.keys().size())
            .mapToObj(i -> other.keys().get(i).as(better.columns().get(i).type()))
            .toList();
    KeyProfile.Size size = sizeInProduction(better);
    // A log's time for a row says nothing of rows that are counted in another way.
    Job.Environment environment =
        size.equals(better.size()) && size.rows() != job.size().rows()
            ? job.environment().untimed()
            : job.environment();
    Job resized =
        job.with(size)
            .with(environment)
            .with(new OtherSide(other.name(), typed, other.rows(), other.bytes(), null, Map.of()));
    return new Scenario(better, resized, aqe, null, List.of(), null, otherData, cautions);
  }

  /**
   * The log's size, of which the profile is taken to be a fair sample. Where the two agree, the
   * profile is of the whole input and the preview can be exact.
   */
  private KeyProfile.Size sizeInProduction(KeyProfile better) {
    long reaching = better.totalRows() - (job.operation().dropsNulls() ? better.nullRows() : 0);
    boolean logCountsInputRows =
        job.operation() != Operation.COLLECT_LIST
            && job.operation() != Operation.PERCENTILE
            && job.operation() != Operation.WHOLE_GROUPS;
    if (profile.origin() != KeyProfile.Origin.LOG || !logCountsInputRows || reaching == 0) {
      return better.size();
    }
    double unfiltered = better.totalRows() / (double) reaching;
    KeyProfile.Size logged = job.size();
    return new KeyProfile.Size(
        Math.round(logged.rows() * unfiltered),
        Math.round(logged.shuffleBytes() * unfiltered),
        logged.mapTasks());
  }

  public Scenario scannedFrom(KeyedData scanned, TableInfo table) {
    List<Field> others = table.saltColumns(scanned.keys());
    return new Scenario(
        profile,
        job.measuring(Job.likelyMeasure(others)),
        aqe,
        scanned,
        others,
        null,
        otherData,
        cautions);
  }

  /**
   * The job as it is now, with this side's keys hashed as the wider types that the join compares.
   * Only data that Spark can scan again can be hashed again.
   */
  public Scenario widened(
      Job current, JoinKeys keys, DataSource other, DataScanner scanner, Progress progress) {
    String types = keys.own().stream().map(Field::type).collect(joining(", "));
    if (data == null) {
      throw new BadInputException(
          "The join compares "
              + Field.names(keys.own())
              + " as "
              + types
              + ", and the type decides the partition. Profile this side again with the key cast to"
              + " that type.");
    }
    KeyedData cast = new KeyedData(data.source(), keys.own());
    KeyProfile rehashed = scanner.profile(cast, current.partitions(), progress);
    String caution =
        "The join compares "
            + Field.names(keys.own())
            + " as "
            + types
            + ", so it is hashed as that.";
    return new Scenario(
        rehashed,
        current.with(
            OtherSide.scan(scanner, new KeyedData(other, keys.other()), rehashed, progress)),
        aqe,
        cast,
        columns,
        null,
        null,
        Stream.concat(cautions.stream(), Stream.of(caution)).toList());
  }

  public Scenario cautioning(List<String> more) {
    return new Scenario(
        profile,
        job,
        aqe,
        data,
        columns,
        loggedData,
        otherData,
        Stream.concat(cautions.stream(), more.stream()).toList());
  }

  public Scenario at(KeyProfile newProfile, Job newJob) {
    return new Scenario(newProfile, newJob, aqe, data, columns, loggedData, otherData, cautions);
  }

  public Scenario joinedWith(DataSource other) {
    return new Scenario(profile, job, aqe, data, columns, loggedData, other, cautions);
  }

  public Scenario foundAt(DataSource source) {
    return new Scenario(profile, job, aqe, data, columns, source, otherData, cautions);
  }

  public boolean isOnCluster() {
    return data != null && data.source().isRemote();
  }

  /** False for scanned data that has nothing but its key, and so nothing to salt by. */
  public boolean hasSaltColumn() {
    return data == null || !columns.isEmpty();
  }

  /** Salting is on where it is the way to spread a hot key, so that the slider works at once. */
  public FixPlan openingPlan() {
    FixPlan plan =
        FixPlan.suggested(
                profile,
                job,
                profile.saltCounts().isEmpty()
                    ? Salting.likelyColumn(columns)
                    : profile.saltCounts().get(0).salt().column())
            .with(aqe);
    FixPlan salted = plan.turningOn(Fix.SALT);
    Preview preview = Preview.of(profile, job, salted);
    boolean helps = preview.plan().uses(Fix.SALT) && !preview.before().towering().isEmpty();
    return hasSaltColumn() && helps ? salted : plan;
  }
}
