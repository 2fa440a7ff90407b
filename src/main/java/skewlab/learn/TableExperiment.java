package skewlab.learn;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import skewlab.base.Certainty;
import skewlab.fixes.Advice;
import skewlab.fixes.AqeOutlook;
import skewlab.fixes.Figure;
import skewlab.fixes.Fix;
import skewlab.fixes.FixPlan;
import skewlab.fixes.Job;
import skewlab.fixes.KeySelection;
import skewlab.fixes.Operation;
import skewlab.fixes.OtherSide;
import skewlab.fixes.Preview;
import skewlab.fixes.Safety;
import skewlab.fixes.SaltCurve;
import skewlab.fixes.Scenario;
import skewlab.fixes.TaskTimes;
import skewlab.keys.DataSource;
import skewlab.keys.Field;
import skewlab.keys.KeyCount;
import skewlab.keys.KeyProfile;
import skewlab.keys.KeyedData;
import skewlab.shuffle.AqeSettings;
import skewlab.shuffle.Schedule;

/** A generated table put through the Fix lab's own preview. */
final class TableExperiment implements Experiment {
  /** What a task costs to launch, however few its rows. */
  private static final double TASK_OVERHEAD_MILLIS = 20;

  private static final Map<Fix, Setting<Boolean>> SWITCHES =
      Map.of(
          Fix.AQE,
          Setting.AQE,
          Fix.PARTITIONS,
          Setting.MORE_PARTITIONS,
          Fix.BROADCAST,
          Setting.BROADCAST,
          Fix.REBALANCE,
          Setting.REBALANCE,
          Fix.DROP_NULLS,
          Setting.DROP_NULLS,
          Fix.SPLIT_KEYS,
          Setting.SPLIT_NULLS);

  final Table table;
  final CountedKey counted;
  final Settings settings;
  final Job job;

  /** As it was asked for, with fixes that the preview's plan leaves out as unusable. */
  final FixPlan wanted;

  final Preview preview;

  TableExperiment(Table table, CountedKey counted, Settings settings) {
    this.table = table;
    this.counted = counted;
    this.settings = settings;
    job = job(table, counted.profile(), settings);
    wanted = plan(table, counted.profile(), job, settings);
    preview = counted.preview(job, wanted);
  }

  Field key() {
    return preview.profile().columns().get(0);
  }

  KeyCount largestKey() {
    return preview.profile().topKeys().get(0);
  }

  /** Whether the job has the very rows that were counted. */
  Certainty countCertainty() {
    return job.size().rows() == table.rows() ? Certainty.EXACT : Certainty.ESTIMATED;
  }

  /** What adding up the largest key's distinct counts over so many salts gives. */
  long distinctOverSalts(int salts) {
    return counted.distinctValuesBySalt(
        largestKey().value(), job.measure(), wanted.salting().salt().withCount(salts));
  }

  long broadcastBytes() {
    return Math.round(settings.get(Setting.OTHER_SIZE) * settings.get(Setting.GROWTH));
  }

  SaltCurve saltCurve() {
    Preview salted =
        counted.preview(
            job,
            wanted.turningOn(Fix.SALT).with(wanted.salting().withCount(SaltCurve.COUNTS.get(1))));
    return new SaltCurve(salted.profile(), job, wanted);
  }

  Schedule schedule() {
    double millisPerRow = millisPerRow(settings.get(Setting.SECONDS_PER_MILLION));
    return new Schedule(
        Arrays.stream(preview.after().rows())
            .map(rows -> Math.round(TASK_OVERHEAD_MILLIS + millisPerRow * rows))
            .toArray(),
        job.environment().cores());
  }

  String adviceOn(Fix fix) {
    return Advice.on(fix, preview.profile(), job, wanted).reason();
  }

  @Override
  public Picture picture(View view, boolean revealed) {
    Picture picture = new TablePictures(this).of(view);
    return revealed ? picture : picture.covered();
  }

  @Override
  public List<Figure> tiles(View view) {
    return new TableTiles(this).of(view);
  }

  @Override
  public String notice() {
    Optional<String> refused =
        wanted.fixes().stream()
            .sorted()
            .filter(fix -> !Safety.of(fix, job, wanted).usable())
            .map(fix -> (fix == Fix.AQE ? "" : fix.title(job.operation()) + "? ") + adviceOn(fix))
            .findFirst();
    return preview
        .changeOfResult()
        .or(() -> refused)
        .orElseGet(
            () ->
                preview.plan().uses(Fix.AQE)
                        && !AqeOutlook.of(preview.profile(), job, wanted).fires()
                    ? adviceOn(Fix.AQE).replaceFirst("^Would", "AQE would")
                    : "");
  }

  @Override
  public Optional<LabVisit> lab() {
    DataSource source =
        DataSource.ofQuery(table.sql(settings.get(Setting.MAP_TASKS), true)).named(table.name());
    // With the hot keys' salts counted, the lab's salt slider is exact without Spark.
    KeyProfile profile =
        counted
            .preview(job, wanted.using(Set.of(Fix.SALT)).with(wanted.salting().ofAllKeys(false)))
            .profile();
    Scenario scenario =
        new Scenario(
            profile,
            job,
            wanted.aqe(),
            new KeyedData(source, List.of(key())),
            table.fields().stream().filter(field -> !field.equals(key())).toList(),
            null,
            null,
            List.of());
    return Optional.of(new LabVisit(scenario, wanted));
  }

  @Override
  public Optional<String> pySpark() {
    return Optional.of(new LessonCode(this).program());
  }

  private static Job job(Table table, KeyProfile profile, Settings settings) {
    KeyProfile.Size size = profile.size().scaledTo(settings.get(Setting.ROWS));
    OtherSide other =
        new OtherSide(
            settings.get(Setting.OTHER_TABLE),
            profile.columns(),
            settings
                .find(Setting.OTHER_ROWS)
                .orElseGet(table.valuesOf(settings.get(Setting.KEY))::distinctValues),
            settings.find(Setting.OTHER_SIZE).orElse(0L),
            null,
            Map.of());
    Job.Environment usual = Job.Environment.DEFAULTS;
    return Job.of(settings.get(Setting.OPERATION), settings.get(Setting.PARTITIONS), profile)
        .with(settings.find(Setting.SIZE).map(size::withBytes).orElse(size))
        .with(other)
        .measuring(table.field(settings.get(Setting.MEASURE)))
        .with(
            new Job.Environment(
                settings.get(Setting.CORES),
                usual.broadcastBytes(),
                settings.get(Setting.KEY_USED_AGAIN),
                usual.prunesTopK(),
                settings
                    .find(Setting.SECONDS_PER_MILLION)
                    .map(
                        seconds ->
                            new TaskTimes(
                                Operation.WHOLE_GROUPS,
                                TASK_OVERHEAD_MILLIS,
                                millisPerRow(seconds))),
                usual.aqeObstacle()));
  }

  private static FixPlan plan(Table table, KeyProfile profile, Job job, Settings settings) {
    Setting.Salted salted = settings.get(Setting.SALT);
    Set<Fix> fixes =
        Arrays.stream(Fix.values())
            .filter(
                fix ->
                    fix == Fix.SALT
                        ? salted != Setting.Salted.OFF
                        : settings.get(requireNonNull(SWITCHES.get(fix))))
            .collect(Collectors.toSet());
    FixPlan suggested = FixPlan.suggested(profile, job, table.field(settings.get(Setting.SALT_BY)));
    return suggested
        .using(fixes)
        .splitting(KeySelection.NULLS)
        .with(
            AqeSettings.DEFAULTS
                .withThreshold(settings.get(Setting.AQE_THRESHOLD))
                .withAdvisory(settings.get(Setting.AQE_ADVISORY)))
        .with(
            suggested
                .salting()
                .withCount(settings.get(Setting.SALTS))
                .asInt(settings.get(Setting.INT_SALT))
                .ofAllKeys(salted == Setting.Salted.ALL));
  }

  private static double millisPerRow(int secondsPerMillion) {
    return secondsPerMillion / 1000.0;
  }
}
