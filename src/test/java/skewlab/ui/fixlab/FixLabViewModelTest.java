package skewlab.ui.fixlab;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import skewlab.base.Aliases;
import skewlab.fixes.Fix;
import skewlab.fixes.LabState;
import skewlab.fixes.Operation;
import skewlab.fixes.PreviewText;
import skewlab.fixes.Scenario;
import skewlab.keys.CountsTable;
import skewlab.keys.KeyProfile;
import skewlab.recipes.Language;
import skewlab.recipes.Recipe;
import skewlab.spark.SharedSpark;
import skewlab.ui.common.Threads;

class FixLabViewModelTest {
  private static final KeyProfile PROFILE =
      CountsTable.parse("k,count\nNULL,400000\nwhale,50000")
          .withTotal(1_000_000)
          .toProfile("string");

  private final FixLabViewModel model =
      open(new LabState(Scenario.of(PROFILE), Scenario.of(PROFILE).openingPlan(), List.of()), null);

  @Test
  void undoTakesBackAWholeDragAndRedoBringsItBack() {
    List.of(40, 48, 64).forEach(count -> model.changeSalting(salting -> salting.withCount(count)));
    model.turn(Fix.DROP_NULLS, true);

    model.undo();
    assertThat(PreviewText.fixes(model.preview.get())).isEqualTo("Salt NULL and whale 64 ways");
    model.undo();
    model.undo();
    assertThat(PreviewText.fixes(model.preview.get())).isEqualTo("Salt NULL and whale 32 ways");
    model.redo();
    assertThat(PreviewText.fixes(model.preview.get())).isEqualTo("Salt NULL and whale 64 ways");
  }

  @Test
  void aPinnedPlanOutlastsAnOperationThatCannotUseIt() {
    model.pin();

    model.changeJob(job -> job.with(Operation.WINDOW));
    assertThat(model.pins.all.get(0).preview().plan().fixes()).isEmpty();
    model.changeJob(job -> job.with(Operation.LEFT_JOIN));

    assertThat(model.pins.all.get(0).preview().plan().fixes()).containsExactly(Fix.SALT);
  }

  @Test
  void hidingValuesChangesNoFigureAndCanBeTakenBack() {
    FixLabViewModel hidden = open(model.realState(), new Aliases("a secret"));

    assertThat(
            Recipe.of(hidden.preview.get().profile(), hidden.job(), hidden.plan())
                .code(Language.SQL))
        .contains("value-", "IS NULL")
        .doesNotContain("whale");
    assertThat(hidden.preview.get().after().rows()).isEqualTo(model.preview.get().after().rows());
    assertThat(hidden.realState()).isEqualTo(model.realState());
  }

  /** Counts have no data behind them, so Spark is never asked. */
  private static FixLabViewModel open(LabState state, Aliases aliases) {
    return new FixLabViewModel(
        state, aliases, Threads.ON_THE_SPOT, SharedSpark.SPARK, scenario -> {});
  }
}
