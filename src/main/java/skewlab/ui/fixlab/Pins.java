package skewlab.ui.fixlab;

import java.util.List;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import skewlab.fixes.FixPlan;
import skewlab.fixes.Job;
import skewlab.fixes.Preview;
import skewlab.keys.KeyProfile;

/** The plans that are pinned to be compared. */
final class Pins {
  private static final int MOST = 4;

  /** A plan, and its preview for the job as it is now, which may leave a fix out. */
  record Pin(FixPlan plan, Preview preview) {}

  final ObservableList<Pin> all = FXCollections.observableArrayList();

  Pins(List<FixPlan> plans, KeyProfile profile, Job job) {
    preview(plans, profile, job);
  }

  List<FixPlan> plans() {
    return all.stream().map(Pin::plan).toList();
  }

  /** The oldest pin makes way when there is no more room. */
  void add(Preview preview) {
    if (!has(preview)) {
      all.setAll(
          Stream.concat(
                  all.stream().skip(all.size() == MOST ? 1 : 0),
                  Stream.of(new Pin(preview.plan(), preview)))
              .toList());
    }
  }

  boolean has(Preview preview) {
    return all.stream().anyMatch(each -> each.plan().doesTheSameAs(preview.plan()));
  }

  void follow(KeyProfile profile, Job job) {
    if (all.stream()
        .map(Pin::preview)
        .anyMatch(each -> !each.job().equals(job) || !each.profile().equals(profile))) {
      preview(plans(), profile, job);
    }
  }

  private void preview(List<FixPlan> plans, KeyProfile profile, Job job) {
    all.setAll(plans.stream().map(plan -> new Pin(plan, Preview.of(profile, job, plan))).toList());
  }
}
