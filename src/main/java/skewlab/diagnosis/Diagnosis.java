package skewlab.diagnosis;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import skewlab.run.Run;
import skewlab.run.Stage;

/**
 * A run and its stages, worst first: unfinished and failed ones, then findings by the time that
 * they lost, then the rest by duration.
 */
public record Diagnosis(Run run, List<StageDiagnosis> stages) {
  /** A failed attempt that Spark went on to retry is settled: it follows the findings. */
  private record Ranked(
      StageDiagnosis stage, boolean settled, boolean fine, boolean succeeded, long millis) {
    static Ranked of(StageDiagnosis stage, Lineage lineage) {
      boolean succeeded = stage.stage().status() == Stage.Status.SUCCEEDED;
      return new Ranked(
          stage,
          succeeded || lineage.wasRetried(stage.partitions()),
          !stage.verdict().isProblem(),
          succeeded,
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
            .map(stage -> Ranked.of(stage, lineage))
            .sorted(
                Comparator.comparing(Ranked::settled)
                    .thenComparing(Ranked::fine)
                    .thenComparing(ranked -> ranked.fine() && ranked.succeeded())
                    .thenComparingLong(ranked -> -ranked.millis()))
            .map(Ranked::stage)
            .toList());
  }

  public boolean hasDataSkew() {
    return stages.stream().anyMatch(stage -> stage.verdict().isDataSkew());
  }

  public Optional<StageDiagnosis> labelled(String label) {
    return stages.stream().filter(stage -> stage.stage().label().equals(label)).findFirst();
  }
}
