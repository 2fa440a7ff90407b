package skewlab.ui.fixlab;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;
import skewlab.base.Aliases;
import skewlab.base.Progress;
import skewlab.fixes.Advice;
import skewlab.fixes.Fix;
import skewlab.fixes.FixPlan;
import skewlab.fixes.Job;
import skewlab.fixes.JoinKeys;
import skewlab.fixes.LabState;
import skewlab.fixes.Need;
import skewlab.fixes.OtherSide;
import skewlab.fixes.Preview;
import skewlab.fixes.Renaming;
import skewlab.fixes.Safety;
import skewlab.fixes.SaltCurve;
import skewlab.fixes.Salting;
import skewlab.fixes.Scenario;
import skewlab.keys.DataSource;
import skewlab.keys.Field;
import skewlab.keys.KeyCount;
import skewlab.keys.KeyProfile;
import skewlab.keys.KeyValue;
import skewlab.keys.KeyedData;
import skewlab.recipes.Language;
import skewlab.recipes.SparkCheck;
import skewlab.spark.SparkService;
import skewlab.ui.common.Activity;
import skewlab.ui.common.Threads;

/**
 * The Fix lab's state for one scenario. Every change gives a new preview at once; where that is an
 * estimate that local Spark can make exact, Spark is asked in the background.
 */
final class FixLabViewModel {
  final Scenario scenario;
  final ObjectProperty<Preview> preview;

  /** The last check with Spark, for as long as the job and plan stay as they were. */
  final ObjectProperty<@Nullable SparkCheck> check = new SimpleObjectProperty<>();

  final ObjectProperty<Language> language = new SimpleObjectProperty<>(Language.PYSPARK);
  final StringProperty otherPath = new SimpleStringProperty("");
  final Pins pins;
  final Adviser adviser;

  final Activity counting;
  final Activity checking;
  final Activity scanningOther;

  private final History history = new History();
  private final FixPlan openingPlan;
  private final Renaming hide;
  private final Renaming reveal;
  private final SparkService spark;
  private final Consumer<Scenario> startOver;
  private KeyProfile profile;
  private Job job;
  private FixPlan plan;
  private List<Need> asked = List.of();

  private @Nullable SaltCurve curve;
  private List<Object> curveInputs = List.of();

  /** With aliases, all of the state here has them, and real values are used only to ask Spark. */
  FixLabViewModel(
      LabState real,
      @Nullable Aliases aliases,
      Threads threads,
      SparkService spark,
      Consumer<Scenario> startOver) {
    hide = Renaming.hiding(aliases);
    reveal = Renaming.revealing(aliases);
    LabState start = hide.of(real);
    this.startOver = startOver;
    scenario = start.scenario();
    this.spark = spark;
    adviser = new Adviser(scenario, threads);
    counting = new Activity(threads);
    checking = new Activity(threads);
    scanningOther = new Activity(threads);
    profile = scenario.profile();
    job = scenario.job();
    plan = start.plan();
    openingPlan = plan;
    pins = new Pins(start.pinned(), profile, job);
    preview = new SimpleObjectProperty<>(Preview.of(profile, job, plan));
    adviser.follow(profile, job, plan);
    countIfLocal();
    DataSource otherData = scenario.otherData();
    if (otherData != null && job.other().matches().isEmpty()) {
      scanOther(() -> otherData);
    }
  }

  /** As it is on screen. */
  LabState state() {
    return new LabState(scenario.at(profile, job), plan, pins.plans());
  }

  LabState realState() {
    return reveal.of(state());
  }

  Job job() {
    return job;
  }

  /** As the user has set it, which the preview's plan may trim. */
  FixPlan plan() {
    return plan;
  }

  /** What Spark has found of the other side is kept. */
  void reset() {
    update(scenario.job().with(job.other()), openingPlan);
  }

  void undo() {
    show(history.undo(new History.State(job, plan)));
  }

  void redo() {
    show(history.redo(new History.State(job, plan)));
  }

  void changeJob(UnaryOperator<Job> change) {
    update(change.apply(job), plan);
  }

  void changePlan(UnaryOperator<FixPlan> change) {
    update(job, change.apply(plan));
  }

  void changeSalting(UnaryOperator<Salting> change) {
    update(job, plan.with(change.apply(plan.salting())));
  }

  void turn(Fix fix, boolean on) {
    update(job, on ? plan.turningOn(fix) : plan.turningOff(fix));
  }

  /** A recommendation to leave the job alone turns every fix off. */
  void applyRecommendation() {
    update(job, requireNonNull(adviser.recommendation.get()).plan().orElse(plan.using(Set.of())));
  }

  void pin() {
    pins.add(preview.get());
  }

  Advice advice(Fix fix) {
    if (fix == Fix.SALT && !scenario.hasSaltColumn()) {
      return new Advice(
          fix,
          new Safety(Safety.Status.NOT_APPLICABLE, false, Salting.NO_COLUMN),
          Salting.NO_COLUMN);
    }
    return Advice.on(fix, profile, job, plan);
  }

  /** The keys that a fix can be pointed at: the hot ones, and any that it already has. */
  List<KeyCount> offeredKeys(List<KeyValue> chosen) {
    List<KeyCount> hot =
        profile.hotKeys(job.partitions()).stream().limit(FixPlan.MOST_SUGGESTED_KEYS).toList();
    return profile.topKeys().stream()
        .filter(key -> hot.contains(key) || chosen.contains(key.value()))
        .toList();
  }

  /** Kept while only the salt count moves, which is what it is a curve of. */
  SaltCurve curve() {
    List<Object> inputs =
        List.of(profile, job, plan.turningOn(Fix.SALT).with(plan.salting().withCount(1)));
    if (curve == null || !inputs.equals(curveInputs)) {
      curve = new SaltCurve(profile, job, plan);
      curveInputs = inputs;
    }
    return curve;
  }

  /** Asks Spark for what the preview lacks, also after a cancel or a failure. */
  void countExactly() {
    KeyedData data = scenario.data();
    List<Need> needs = preview.get().needs();
    asked = needs;
    if (data == null || needs.isEmpty()) {
      counting.cancel();
      return;
    }
    Preview shown = preview.get();
    counting.start(
        "Counting",
        progress -> hide.of(counted(reveal.of(shown), data, progress).profile()),
        better -> {
          profile = better;
          refresh();
        });
  }

  void checkWithSpark() {
    KeyedData data = requireNonNull(scenario.data());
    Preview shown = preview.get();
    counting.cancel();
    checking.start(
        "Checking",
        progress -> {
          Preview exact = counted(reveal.of(shown), data, progress);
          SparkCheck real = SparkCheck.run(exact, data.source(), spark, progress);
          return new SparkCheck(hide.of(real.predicted()), real.outcome(), real.notes());
        },
        done -> {
          profile = done.predicted().profile();
          refresh();
          check.set(done);
        });
  }

  private Preview counted(Preview real, KeyedData data, Progress progress) {
    return Preview.of(
        Need.meetAll(real.needs(), real.profile(), spark, data, progress), real.job(), real.plan());
  }

  void scanOtherPath() {
    String typed = otherPath.get();
    KeyedData own = scenario.data();
    scanOther(() -> own == null ? DataSource.ofTypedPath(typed) : own.source().beside(typed));
  }

  /** Where the join would widen this side's key, every hash changes, and so the lab starts over. */
  void scanOther(Supplier<DataSource> wanted) {
    Job current = reveal.of(job);
    KeyProfile own = reveal.of(profile);
    scanningOther.<Runnable>start(
        "Scanning the other side",
        progress -> {
          DataSource source = wanted.get();
          JoinKeys keys =
              JoinKeys.of(
                  spark,
                  own.columns(),
                  source,
                  current.other().keys().stream().map(Field::name).toList(),
                  progress);
          if (!keys.own().equals(own.columns())) {
            Scenario widened = scenario.widened(current, keys, source, spark, progress);
            return () -> startOver.accept(widened);
          }
          OtherSide other =
              OtherSide.scan(spark, new KeyedData(source, keys.other()), own, progress);
          return () -> changeJob(each -> each.with(hide.of(other)));
        },
        Runnable::run);
  }

  void close() {
    List.of(adviser.activity, counting, checking, scanningOther).forEach(Activity::cancel);
  }

  private void update(Job newJob, FixPlan newPlan) {
    if (!newJob.equals(job) || !newPlan.equals(plan)) {
      History.State next = new History.State(newJob, newPlan);
      history.changed(new History.State(job, plan), next);
      show(next);
    }
  }

  private void show(History.State state) {
    job = state.job();
    plan = state.plan();
    checking.cancel();
    check.set(null);
    refresh();
  }

  private void refresh() {
    preview.set(Preview.of(profile, job, plan));
    pins.follow(profile, job);
    adviser.follow(profile, job, plan);
    // A slider that moves among counts that one scan answers must not start that scan again.
    if (!preview.get().needs().equals(asked)) {
      countIfLocal();
    }
  }

  /** A cluster is never scanned without a click. */
  private void countIfLocal() {
    if (scenario.isOnCluster()) {
      asked = preview.get().needs();
      counting.cancel();
    } else {
      countExactly();
    }
  }
}
