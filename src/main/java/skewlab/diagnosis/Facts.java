package skewlab.diagnosis;

import org.jspecify.annotations.Nullable;
import skewlab.base.Lazy;
import skewlab.run.Application;
import skewlab.run.Origin;
import skewlab.run.Stage;
import skewlab.run.Tasks;
import skewlab.shuffle.AqeSettings;

/** What the rules look at for one stage. */
final class Facts {
  final Application application;
  final Stage stage;
  final Tasks tasks;
  final Partitions partitions;
  final Typical typical;
  final StagePlan plan;
  final Lineage lineage;
  final @Nullable Unread unread;
  private final Lazy<WarmUp> warmUp;

  Facts(Application application, Partitions partitions, Lineage lineage) {
    this.application = application;
    this.partitions = partitions;
    this.lineage = lineage;
    stage = partitions.stage();
    tasks = stage.tasks();
    typical = lineage.typical(partitions);
    plan = new StagePlan(stage.fragment(), partitions.readsShuffle());
    unread = lineage.unread(partitions).orElse(null);
    warmUp = new Lazy<>(() -> new WarmUp(partitions, typical));
  }

  /** Made on first need: most stages have no slow task to excuse. */
  WarmUp warmUp() {
    return warmUp.get();
  }

  Origin origin() {
    return application.origin();
  }

  AqeSettings aqeSettings() {
    return AqeReview.settingsOf(stage.settings());
  }

  /** Whether a task is slow beyond what this much data, or warm-up, would explain. */
  boolean isTooSlowFor(Load data, int row) {
    long millis = partitions.millis(row);
    if (!Thresholds.isSlow(millis, typical.millis())
        || millis / typical.timesLarger(data) < 2.0 * typical.millis()) {
      return false;
    }
    long ordinary = warmUp().excusedMillis(row);
    return millis >= 2 * ordinary && millis - ordinary >= Thresholds.EXCESS_MILLIS;
  }

  String medianSentence() {
    return "The median task read "
        + new Load(typical.bytes(), typical.rows())
        + " and took "
        + Words.time(typical.millis())
        + ".";
  }

  String taskSentence(int row) {
    return Words.capitalized(partitions.name(row))
        + " read "
        + partitions.load(row)
        + " and took "
        + Words.time(partitions.millis(row))
        + ".";
  }
}
