package skewlab.diagnosis;

import java.util.Comparator;
import java.util.List;
import skewlab.run.Run;
import skewlab.run.Stage;

/**
 * A run and its stages, worst first: unfinished and failed ones, then findings by the time that
 * they lost, then the rest by duration.
 */
public record Diagnosis(Run run, List<StageDiagnosis> stages) {
  private record Ranked(StageDiagnosis stage, boolean succeeded, boolean fine, long millis) {
    static Ranked of(StageDiagnosis stage) {
      return new Ranked(
          stage,
          stage.stage().status() == Stage.Status.SUCCEEDED,
          !stage.verdict().isProblem(),
          stage.timeLost().map(TimeLost::millis).orElseGet(stage.partitions()::stageMillis));
    }
  }

  public static Diagnosis of(Run run) {
    List<Partitions> all =
        run.stages().stream().map(stage -> new Partitions(stage, run.application())).toList();
    Lineage lineage = new Lineage(all);
    return new Diagnosis(
        run,
        all.parallelStream()
            .map(
                partitions -> new StageDiagnosis(new Facts(run.application(), partitions, lineage)))
            .map(Ranked::of)
            .sorted(
                Comparator.comparing(Ranked::succeeded)
                    .thenComparing(Ranked::fine)
                    .thenComparingLong(ranked -> -ranked.millis()))
            .map(Ranked::stage)
            .toList());
  }

  public boolean hasDataSkew() {
    return stages.stream().anyMatch(stage -> stage.verdict().isDataSkew());
  }
}
