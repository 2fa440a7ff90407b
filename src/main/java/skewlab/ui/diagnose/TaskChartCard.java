package skewlab.ui.diagnose;

import javafx.beans.property.IntegerProperty;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import skewlab.chart.BarChart;
import skewlab.chart.Drawing;
import skewlab.chart.Quantity;
import skewlab.chart.StageCharts;
import skewlab.chart.TaskChart;
import skewlab.ui.common.ChartCard;

/** A chart card whose selection is the screen's selected task. */
final class TaskChartCard {
  private final ChartCard card;
  private final IntegerProperty selectedTask;
  private @Nullable TaskChart shown;
  private boolean following;

  TaskChartCard(String id, IntegerProperty selectedTask, Node... controls) {
    this.selectedTask = selectedTask;
    card = new ChartCard(controls);
    card.chart().setId(id);
    selectedTask.addListener((property, before, after) -> follow());
    card.chart()
        .selectedItemProperty()
        .addListener(
            (property, before, item) -> {
              if (shown != null && !following) {
                selectedTask.set(shown.rowOf(item.intValue()));
              }
            });
  }

  ChartCard card() {
    return card;
  }

  void show(TaskChart chart, StageCharts charts) {
    shown = chart;
    card.describe(chart.headline, chart.caption);
    card.chart().show(chart.chart, item -> charts.explain(chart.rowOf(item)));
    follow();
  }

  /** Lets go of the stage, so that a closed log's memory is freed. */
  void clear() {
    shown = null;
    card.chart().show(new BarChart(new long[0], new long[0], Quantity.COUNT, ""), item -> "");
  }

  private void follow() {
    following = true;
    card.chart()
        .selectedItemProperty()
        .set(shown == null ? Drawing.NOTHING : shown.itemOf(selectedTask.get()));
    following = false;
  }
}
