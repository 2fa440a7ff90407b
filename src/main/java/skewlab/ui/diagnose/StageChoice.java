package skewlab.ui.diagnose;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import skewlab.chart.Drawing;
import skewlab.diagnosis.Diagnosis;
import skewlab.diagnosis.StageDiagnosis;
import skewlab.ui.common.Activity;
import skewlab.ui.common.Threads;

/** The stages that are listed, the one that is shown, and its selected task. */
final class StageChoice {
  final StringProperty filter = new SimpleStringProperty("");
  final BooleanProperty byQuery = new SimpleBooleanProperty();
  final ObservableList<StageEntry> entries = FXCollections.observableArrayList();

  /** A row of the shown stage's tasks, or {@link Drawing#NOTHING}. */
  final IntegerProperty selectedTask = new SimpleIntegerProperty(Drawing.NOTHING);

  final Activity drawing;
  private final Activity preparing;

  private final ObjectProperty<@Nullable StageDiagnosis> chosen = new SimpleObjectProperty<>();
  private final ObjectProperty<@Nullable StageFigures> figures = new SimpleObjectProperty<>();
  private final Set<String> lookedAt = new HashSet<>();
  private List<StageDiagnosis> stages = List.of();

  /** Outlasts the moment in which the screen is empty while values are being hidden. */
  private String wantedStage = "";

  StageChoice(Threads threads) {
    drawing = new Activity(threads);
    preparing = new Activity(threads);
    filter.subscribe((before, after) -> list());
    byQuery.subscribe((before, after) -> list());
  }

  /** For another log, which is to open on the stage with this label, or else on its worst. */
  void startOver(String stage, Set<String> alreadyLookedAt) {
    wantedStage = stage;
    lookedAt.clear();
    lookedAt.addAll(alreadyLookedAt);
  }

  void clear() {
    choose(null);
    filter.set("");
  }

  /** Keeps the user's stage and filter. */
  void show(@Nullable Diagnosis diagnosis) {
    stages = diagnosis == null ? List.of() : diagnosis.stages();
    list();
    if (diagnosis != null) {
      choose(
          diagnosis
              .labelled(wantedStage)
              .or(() -> entries.stream().findFirst().map(StageEntry::stage))
              .orElse(null));
    }
  }

  /** Back to the worst stage, with nothing filtered or selected. */
  void reset() {
    filter.set("");
    selectedTask.set(Drawing.NOTHING);
    stages.stream().findFirst().ifPresent(this::choose);
  }

  /** A large stage takes a moment to lay out, and the last one stays on screen meanwhile. */
  void choose(@Nullable StageDiagnosis stage) {
    if (Objects.equals(stage, chosen.get())) {
      return;
    }
    chosen.set(stage);
    preparing.cancel();
    if (stage == null) {
      drawing.cancel();
      showFigures(null);
    } else {
      wantedStage = stage.stage().label();
      lookedAt.add(wantedStage);
      StageFigures shown = figures.get();
      if (shown != null && shown.stillHoldFor(stage)) {
        drawing.cancel();
      } else {
        drawing.start("Drawing the stage", progress -> new StageFigures(stage), this::showFigures);
      }
    }
  }

  private void showFigures(@Nullable StageFigures latest) {
    StageFigures shown = figures.get();
    int row =
        latest != null && latest.follows(shown)
            ? latest.rowOf(requireNonNull(shown), selectedTask.get())
            : Drawing.NOTHING;
    if (row != selectedTask.get()) {
      selectedTask.set(Drawing.NOTHING);
    }
    figures.set(latest);
    selectedTask.set(row);
    if (latest != null) {
      preparing.start(
          "Working out the details", progress -> latest.withTheRestWorkedOut(), done -> {});
    }
  }

  private void list() {
    entries.setAll(StageEntry.listOf(stages, filter.get(), byQuery.get()));
  }

  String chosenLabel() {
    StageDiagnosis stage = chosen.get();
    return stage == null ? "" : stage.stage().label();
  }

  Set<String> lookedAt() {
    return Set.copyOf(lookedAt);
  }

  ObservableValue<@Nullable StageDiagnosis> chosen() {
    return chosen;
  }

  ObservableValue<@Nullable StageFigures> figures() {
    return figures;
  }
}
