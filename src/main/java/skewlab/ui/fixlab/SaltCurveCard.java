package skewlab.ui.fixlab;

import java.util.List;
import java.util.Locale;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import skewlab.base.Units;
import skewlab.chart.Callout;
import skewlab.chart.CurveChart;
import skewlab.chart.Drawing;
import skewlab.fixes.Fix;
import skewlab.fixes.Preview;
import skewlab.fixes.SaltCurve;
import skewlab.ui.common.ChartCard;
import skewlab.ui.common.Nodes;

/** The largest partition against the salt count. Clicking a point chooses that count. */
final class SaltCurveCard extends VBox {

  private final FixLabViewModel model;
  private final ChartCard card = Nodes.withId("salt-curve", new ChartCard());

  SaltCurveCard(FixLabViewModel model) {
    this.model = model;
    getStyleClass().add("salt-curve");
    getChildren().add(card);
    VBox.setVgrow(card, Priority.ALWAYS);
    card.chart()
        .setOnPicked(
            item ->
                model.changePlan(
                    plan ->
                        plan.turningOn(Fix.SALT)
                            .with(plan.salting().withCount(model.curve().counts().get(item)))));
  }

  void show(Preview preview) {
    boolean usable = model.advice(Fix.SALT).safety().usable();
    Nodes.show(this, usable);
    if (!usable) {
      return;
    }
    SaltCurve curve = model.curve();
    List<Integer> counts = curve.counts();
    long[] largest = curve.largest();
    int enough = curve.enoughSalts();
    int current =
        preview.plan().uses(Fix.SALT)
            ? counts.indexOf(preview.plan().salting().salt().count())
            : Drawing.NOTHING;
    card.describe(
        enough == 1
            ? "Salting gains little here"
            : "Past " + enough + " salts there is little to gain",
        "Largest partition by salt count · " + curve.certainty().label().toLowerCase(Locale.ROOT));
    List<Callout> knee =
        enough == 1 ? List.of() : List.of(new Callout(counts.indexOf(enough), "enough"));
    card.chart()
        .show(
            new CurveChart(
                counts.stream().mapToInt(count -> count).toArray(), largest, current, knee),
            item ->
                Units.counted(counts.get(item), "salt")
                    + ": "
                    + Units.counted(largest[item], "row"));
  }
}
