package skewlab.ui.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import skewlab.fixes.Figure;
import skewlab.learn.Bench;
import skewlab.learn.Challenge;
import skewlab.learn.Experiment;
import skewlab.learn.Picture;
import skewlab.learn.Settings;
import skewlab.learn.Step;
import skewlab.ui.common.Activity;
import skewlab.ui.common.Threads;

/** One step: how far the learner has come, where the controls stand, and what that shows. */
final class StepViewModel implements Page {
  enum Phase {
    PREDICT,
    TRY,
    EXPLAIN
  }

  /** All that follows from one position of the controls. */
  record Outcome(
      List<Picture> pictures,
      List<Figure> tiles,
      String notice,
      Optional<String> code,
      Optional<Experiment.LabVisit> lab,
      Optional<Challenge.Standing> standing) {}

  final Step step;
  final Activity computing;
  final ObjectProperty<Phase> phase;
  final ObjectProperty<List<Integer>> choices;
  final ObjectProperty<@Nullable Outcome> outcome = new SimpleObjectProperty<>();

  private final Bench bench;
  private Optional<Integer> predicted = Optional.empty();
  private List<Object> computedFor = List.of();

  StepViewModel(Step step, Bench bench, Threads threads) {
    this.step = step;
    this.bench = bench;
    computing = new Activity(threads);
    phase = new SimpleObjectProperty<>(firstPhase());
    choices = new SimpleObjectProperty<>(step.controls().startingChoices());
  }

  /** Empty if the learner went on without answering. */
  Optional<Integer> predicted() {
    return predicted;
  }

  void predict(int answer) {
    predicted = Optional.of(answer);
    advance();
  }

  void choose(int control, int option) {
    List<Integer> moved = new ArrayList<>(choices.get());
    moved.set(control, option);
    choices.set(List.copyOf(moved));
    if (step.target().equals(Optional.of(moved))) {
      phase.set(Phase.EXPLAIN);
    }
    compute();
  }

  @Override
  public String title() {
    return step.title();
  }

  @Override
  public boolean advance() {
    if (phase.get() == Phase.EXPLAIN) {
      return false;
    }
    if (phase.get() == Phase.TRY) {
      step.target().ifPresent(choices::set);
    }
    phase.set(phase.get() == Phase.PREDICT ? phaseAfterPredicting() : Phase.EXPLAIN);
    compute();
    return true;
  }

  @Override
  public boolean restart() {
    List<Integer> start = step.controls().startingChoices();
    if (phase.get() == firstPhase() && choices.get().equals(start)) {
      return false;
    }
    predicted = Optional.empty();
    choices.set(start);
    phase.set(firstPhase());
    compute();
    return true;
  }

  /** Brings the outcome up to date, in the background. */
  void compute() {
    Settings settings = step.controls().settings(choices.get());
    // Where a control is to be moved, the first picture before the move gives nothing away.
    int revealed =
        phase.get() != Phase.PREDICT ? step.views().size() : step.target().isPresent() ? 1 : 0;
    List<Object> inputs = List.of(settings, revealed);
    if (!inputs.equals(computedFor)) {
      computedFor = inputs;
      computing.start("Counting", progress -> outcomeOf(settings, revealed), this::show);
    }
  }

  private Outcome outcomeOf(Settings settings, int revealedViews) {
    Experiment experiment = bench.run(settings);
    return new Outcome(
        IntStream.range(0, step.views().size())
            .mapToObj(i -> experiment.picture(step.views().get(i), i < revealedViews))
            .toList(),
        revealedViews > 0 ? experiment.tiles(step.views().get(0)) : List.of(),
        revealedViews > 0 ? experiment.notice() : "",
        step.code().or(experiment::pySpark),
        experiment.lab().filter(unused -> revealedViews > 0),
        step.challenge().map(challenge -> challenge.judge(settings)));
  }

  private void show(Outcome computed) {
    outcome.set(computed);
    // A challenge can have several answers that are equally cheap.
    if (phase.get() == Phase.TRY
        && computed.standing().filter(Challenge.Standing::solved).isPresent()) {
      phase.set(Phase.EXPLAIN);
    }
  }

  private Phase firstPhase() {
    return step.prediction().isPresent() ? Phase.PREDICT : phaseAfterPredicting();
  }

  private Phase phaseAfterPredicting() {
    return step.target().isPresent() ? Phase.TRY : Phase.EXPLAIN;
  }
}
