package skewlab.ui.fixlab;

import java.util.List;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import skewlab.base.Units;
import skewlab.chart.BalanceChart;
import skewlab.chart.BarChart;
import skewlab.fixes.Balance;
import skewlab.fixes.Preview;
import skewlab.fixes.PreviewText;
import skewlab.fixes.SaltHealth;
import skewlab.recipes.SparkCheck;
import skewlab.ui.common.ChartCard;
import skewlab.ui.common.Nodes;

/** The two charts. After zooms in on what is left, and says so, unless the axis is shared. */
final class BeforeAndAfter extends VBox {
  private static final int LEAST_ZOOM = 3;

  private final ChartCard before = Nodes.withId("before", new ChartCard());
  private final Label zoom = Nodes.unshrinkable(Nodes.label("", "strong"));
  private final Hyperlink axisChoice = Nodes.link("", this::switchAxis);
  private final ChartCard after = Nodes.withId("after", new ChartCard(zoom, axisChoice));
  private boolean sharedAxis;
  private Runnable showAgain = () -> {};
  private List<Object> shownBefore = List.of();

  BeforeAndAfter() {
    getStyleClass().add("stack");
    getChildren().addAll(before, after);
    VBox.setVgrow(before, Priority.ALWAYS);
    VBox.setVgrow(after, Priority.ALWAYS);
  }

  /** With a check, the charts are of the rows that it ran on. */
  void show(Preview current, @Nullable SparkCheck check) {
    showAgain = () -> show(current, check);
    Preview preview = check == null ? current : check.predicted();
    long top = Math.max(preview.before().largest(), preview.after().largest());
    boolean canZoom =
        top >= LEAST_ZOOM * preview.after().largest() && preview.after().largest() > 0;
    showBefore(preview, top);

    Balance balance = preview.after();
    BarChart chart =
        BalanceChart.of(balance, preview.profile()).reaching(canZoom && !sharedAxis ? 0 : top);
    String caption = "Rows per " + balance.unit().noun();
    if (check == null) {
      caption += SaltHealth.collisions(preview).map(text -> " · " + text).orElse("");
      after.chart().show(chart, bar -> BalanceChart.explain(balance, bar));
    } else {
      long[] real = check.realRows();
      caption += ": bars as predicted, black marks as Spark measured";
      after
          .chart()
          .show(
              chart.withReferences(real),
              bar ->
                  (bar < balance.rows().length ? BalanceChart.explain(balance, bar) + "\n" : "")
                      + "Measured: "
                      + (bar < real.length ? Units.counted(real[bar], "row") : "no such task"));
    }
    after.describe(
        "After: "
            + (preview.plan().fixes().isEmpty()
                ? "turn on a fix to see what it does"
                : PreviewText.shape(balance)),
        caption);
    zoom.setText("Zoomed " + Units.times(top / (double) Math.max(1, balance.largest())));
    axisChoice.setText(sharedAxis ? "Zoom in" : "Use the same axis");
    Nodes.show(zoom, canZoom && !sharedAxis);
    Nodes.show(axisChoice, canZoom);
    after.noteOnAxis(zoom.isVisible() ? zoom.getText() : "");
  }

  /** Most changes leave this chart as it is, and painting it again would cost a slider its time. */
  private void showBefore(Preview preview, long top) {
    List<Object> inputs = List.of(preview.profile(), preview.job(), top);
    if (!inputs.equals(shownBefore)) {
      shownBefore = inputs;
      Balance balance = preview.before();
      boolean filtered = preview.job().operation().dropsNulls() && preview.profile().nullRows() > 0;
      before.describe(
          "Before: " + PreviewText.shape(balance),
          "Rows per "
              + balance.unit().noun()
              + (filtered ? " · Spark itself filters out the null keys before this join" : ""));
      before
          .chart()
          .show(
              BalanceChart.of(balance, preview.profile()).reaching(top),
              bar -> BalanceChart.explain(balance, bar));
    }
  }

  private void switchAxis() {
    sharedAxis = !sharedAxis;
    showAgain.run();
  }
}
