package skewlab.learn;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import skewlab.base.Certainty;
import skewlab.base.Units;
import skewlab.chart.LabelledBars;
import skewlab.chart.Role;
import skewlab.fixes.Fix;
import skewlab.fixes.FixPlan;
import skewlab.fixes.Job;
import skewlab.fixes.Operation;
import skewlab.fixes.Preview;
import skewlab.fixes.WrittenFiles;

/** The ways to prepare a write with a folder per key, side by side. */
final class WriteChoices {
  private static final int STANDS_OUT = 4;

  private record Choice(
      String label,
      long largestTask,
      Certainty taskCertainty,
      long files,
      Certainty fileCertainty) {}

  private final List<Choice> choices = new ArrayList<>();
  private final String key;

  WriteChoices(TableExperiment experiment) {
    key = experiment.key().name();
    Job job = experiment.job.with(Operation.WRITE);
    int mapTasks = job.size().mapTasks();
    choices.add(
        new Choice(
            "No repartition",
            (job.size().rows() + mapTasks - 1) / mapTasks,
            experiment.countCertainty(),
            experiment.counted.filesWithoutShuffle(mapTasks),
            experiment.countCertainty()));
    FixPlan plan = experiment.wanted.with(experiment.wanted.salting().ofAllKeys(false));
    add("By " + key, experiment.counted.preview(job, plan.using(Set.of())));
    add(
        "Hot keys × " + Units.counted(plan.salting().salt().count(), "salt"),
        experiment.counted.preview(job, plan.using(Set.of(Fix.SALT))));
    add("Rebalance", experiment.counted.preview(job, plan.using(Set.of(Fix.REBALANCE))));
  }

  Picture writers() {
    return picture(
        "Rows in the largest task",
        "One task's rows decide how long the write takes",
        Choice::largestTask,
        Choice::taskCertainty);
  }

  Picture files() {
    return picture(
        "Files written",
        "A task writes a file for each " + key + " that it holds",
        Choice::files,
        Choice::fileCertainty);
  }

  private void add(String label, Preview preview) {
    WrittenFiles files = WrittenFiles.after(preview);
    choices.add(
        new Choice(
            label,
            preview.after().largest(),
            preview.certainty(),
            files.count(),
            files.exact() ? Certainty.EXACT : Certainty.ESTIMATED));
  }

  /** The picture is as certain as its first bar, and a bar that is less so says it. */
  private Picture picture(
      String what,
      String caption,
      ToLongFunction<Choice> value,
      Function<Choice, Certainty> certainty) {
    List<Choice> sorted = choices.stream().sorted(Comparator.comparingLong(value)).toList();
    long least = value.applyAsLong(sorted.get(0));
    Choice worst = sorted.get(sorted.size() - 1);
    Certainty overall = certainty.apply(choices.get(0));
    Function<Choice, String> text =
        choice -> TableFigure.rows(value.applyAsLong(choice), certainty.apply(choice)).text();
    return Picture.ofBars(
        what + ": from " + text.apply(sorted.get(0)) + " to " + text.apply(worst),
        caption,
        overall,
        choices.stream()
            .map(
                choice ->
                    new LabelledBars.Bar(
                        choice.label(),
                        value.applyAsLong(choice),
                        text.apply(choice)
                            + (certainty.apply(choice) == overall ? "" : ", estimated"),
                        choice.equals(worst) && value.applyAsLong(choice) >= STANDS_OUT * least
                            ? Role.HOT
                            : Role.ORDINARY))
            .toList());
  }
}
