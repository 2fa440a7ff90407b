package skewlab.learn;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import skewlab.fixes.Figure;
import skewlab.fixes.Fix;

/** Picks the three figures that belong above each view of a table. */
final class TableTiles {
  private final TableExperiment experiment;

  TableTiles(TableExperiment experiment) {
    this.experiment = experiment;
  }

  List<Figure> of(View view) {
    return switch (view) {
      case PARTITIONS, SALTS -> balance();
      case CORES ->
          List.of(
              tile("time", "Stage time", TableFigure.STAGE_TIME),
              tile("longest", "Longest task", TableFigure.LONGEST_TASK),
              tile("idle", "Core time spent idle", TableFigure.IDLE_SHARE));
      default -> List.of();
    };
  }

  private List<Figure> balance() {
    if (experiment.preview.plan().fixes().equals(Set.of(Fix.AQE))) {
      return Stream.concat(
              labFigures("balance"),
              Stream.of(
                  tile("size", "Largest task", TableFigure.LARGEST_SIZE),
                  tile("tasks", "Tasks", TableFigure.TASKS)))
          .toList();
    }
    if (!experiment.wanted.fixes().isEmpty()) {
      return labFigures("balance", "cost", "result").toList();
    }
    boolean timed = experiment.job.environment().taskTimes().isPresent();
    return Stream.concat(
            labFigures("balance"),
            Stream.of(
                tile("median", "Median partition's rows", TableFigure.MEDIAN),
                timed
                    ? tile("time", "Stage time", TableFigure.STAGE_TIME)
                    : tile("top-key", "Largest key's share", TableFigure.TOP_KEY_SHARE)))
        .toList();
  }

  private Stream<Figure> labFigures(String... ids) {
    return Figure.allOf(experiment.preview).stream()
        .filter(figure -> List.of(ids).contains(figure.id()));
  }

  private Figure tile(String id, String title, TableFigure figure) {
    Reading reading = figure.read(experiment);
    return new Figure(id, title, "", reading.text(), reading.certainty().label(), false, false);
  }
}
