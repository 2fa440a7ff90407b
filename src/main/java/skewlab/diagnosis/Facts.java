package skewlab.diagnosis;

import org.jspecify.annotations.Nullable;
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
  private @Nullable WarmUp warmUp;

  Facts(Application application, Partitions partitions, Lineage lineage) {
    this.application = application;
    this.partitions = partitions;
    this.lineage = lineage;
    stage = partitions.stage();
    tasks = stage.tasks();
    typical = lineage.typical(partitions);
    plan = new StagePlan(stage.fragment(), partitions.readsShuffle());
    unread = lineage.unread(partitions).orElse(null);
  }

  /** Made on first need: most stages have no slow task to excuse. */
  WarmUp warmUp() {
    if (warmUp == null) {
      warmUp = new WarmUp(partitions, typical);
    }
    return warmUp;
  }

  Origin origin() {
    return application.origin();
  }

  AqeSettings aqeSettings() {
    return AqeReview.settingsOf(stage.settings());
  }

  /** "77 MiB in 1.6 M rows". */
  String loadOf(int row) {
    return new Load(partitions.bytes(row), partitions.rows(row)).toString();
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
        + loadOf(row)
        + " and took "
        + Words.time(partitions.millis(row))
        + ".";
  }
}
