package skewlab.ui;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import skewlab.diagnosis.Diagnosis;
import skewlab.fixes.LabState;
import skewlab.fixes.Scenario;
import skewlab.keys.KeyProfile;
import skewlab.run.Run;
import skewlab.run.SavedRun;
import skewlab.ui.common.Screen;
import skewlab.ui.compare.CompareScreen;
import skewlab.ui.diagnose.DiagnoseScreen;
import skewlab.ui.fixlab.FixLabScreen;
import skewlab.ui.keys.KeysViewModel;
import skewlab.ui.share.InvestigationViewModel;
import skewlab.workspace.Investigation;

/** Gathers what the screens have open into an investigation, and hands a saved one back out. */
record OpenWork(
    DiagnoseScreen diagnose,
    KeysViewModel keys,
    FixLabScreen fixLab,
    CompareScreen compare,
    Consumer<Screen> show)
    implements InvestigationViewModel.Screens {
  @Override
  public Supplier<Investigation> capture(String notes) {
    Supplier<Optional<SavedRun>> run = diagnose.stagesLookedAt();
    String stage = diagnose.stageLabel();
    LabState lab = fixLab.state().orElse(null);
    Supplier<Investigation.Compared> compared = compare.saved();
    KeyProfile scanned =
        keys.shownProfile()
            .filter(
                profile ->
                    lab == null || !profile.topKeys().equals(lab.scenario().profile().topKeys()))
            .orElse(null);
    return () ->
        new Investigation(notes, run.get().orElse(null), stage, scanned, lab, compared.get());
  }

  @Override
  public Runnable prepare(Investigation saved, String name) {
    Diagnosis diagnosis = saved.run() == null ? null : Diagnosis.of(saved.run().toRun());
    List<Run> compared = saved.compared().runs().stream().map(SavedRun::toRun).toList();
    LabState lab = saved.lab();
    return () -> {
      diagnose.showSaved(name, diagnosis, saved.stage());
      keys.showProfile(
          saved.keys() != null
              ? Scenario.of(saved.keys())
              : lab == null || lab.scenario().profile().origin() == KeyProfile.Origin.LOG
                  ? null
                  : lab.scenario());
      fixLab.restore(lab);
      compare.restore(compared, saved.compared().profiles(), saved.compared().pairs());
      show.accept(diagnosis != null ? diagnose : lab != null ? fixLab : compare);
    };
  }
}
