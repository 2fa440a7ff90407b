package skewlab.ui.fixlab;

import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import skewlab.chart.BalanceChart;
import skewlab.fixes.Balance;
import skewlab.fixes.Figure;
import skewlab.fixes.Preview;
import skewlab.fixes.PreviewText;
import skewlab.ui.common.ChartView;
import skewlab.ui.common.Nodes;

/** Pinned plans side by side, on one axis and for the job as it is now. */
final class PinnedPlans extends VBox {
  private final FixLabViewModel model;

  PinnedPlans(FixLabViewModel model) {
    this.model = model;
    setId("pinned");
    setMinHeight(USE_PREF_SIZE);
    model.pins.all.subscribe(this::show);
    show();
  }

  private void show() {
    long top =
        model.pins.all.stream().mapToLong(each -> each.preview().after().largest()).max().orElse(0);
    Stream<Region> hint =
        model.pins.all.size() != 1
            ? Stream.empty()
            : Stream.of(
                Nodes.styled(
                    new VBox(
                        Nodes.paragraph(
                            "Change the fixes and pin again, to see the plans side by side.",
                            "muted")),
                    "panel",
                    "invitation"));
    getChildren()
        .setAll(
            Nodes.evenRow(
                Stream.concat(model.pins.all.stream().map(each -> card(each, top)), hint)
                    .toArray(Region[]::new)));
    Nodes.show(this, !model.pins.all.isEmpty());
  }

  private Region card(Pins.Pin pin, long top) {
    Preview preview = pin.preview();
    Balance after = preview.after();
    ChartView chart = Nodes.named(PreviewText.shape(after), new ChartView());
    chart.show(
        BalanceChart.of(after, preview.profile()).reaching(top),
        bar -> BalanceChart.explain(after, bar));
    VBox card =
        Nodes.styled(
            new VBox(
                Nodes.paragraph(PreviewText.fixes(preview), "strong"),
                Nodes.row(
                    Nodes.unshrinkable(Nodes.label(preview.certainty().label(), "badge")),
                    Nodes.spacer(),
                    Nodes.link("Use", () -> model.changePlan(plan -> pin.plan())),
                    Nodes.link("Unpin", () -> model.pins.all.remove(pin)))),
            "panel",
            "pinned-plan");
    Region gap = new Region();
    VBox.setVgrow(gap, Priority.ALWAYS);
    card.getChildren()
        .addAll(
            gap,
            chart,
            line(
                "Largest " + after.unit().noun(),
                PreviewText.rows(preview, after.largest()) + " rows"));
    Figure.allOf(preview)
        .forEach(figure -> card.getChildren().add(line(figure.title(), figure.after())));
    return card;
  }

  private static Node line(String name, String value) {
    return Nodes.row(
        Nodes.paragraph(name, "muted"), Nodes.spacer(), Nodes.unshrinkable(Nodes.label(value)));
  }
}
