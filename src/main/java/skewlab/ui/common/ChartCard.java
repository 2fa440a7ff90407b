package skewlab.ui.common;

import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import skewlab.chart.Panel;

/** A chart under its headline sentence and a line that says what is plotted. */
public final class ChartCard extends VBox {
  private final Label headline = Nodes.label("", "card-title");
  private final Label caption = Nodes.label("", "muted");
  private final ChartView chart = new ChartView();

  /** The controls stand at the right of the caption. */
  public ChartCard(Node... controls) {
    getStyleClass().add("panel");
    HBox captionRow = Nodes.row(caption, Nodes.spacer());
    captionRow.getChildren().addAll(controls);
    getChildren().addAll(headline, captionRow, chart);
    VBox.setVgrow(chart, Priority.ALWAYS);
    chart.accessibleTextProperty().bind(headline.textProperty());
  }

  public static ChartCard of(Panel panel) {
    ChartCard card = new ChartCard();
    card.show(panel);
    return card;
  }

  public void show(Panel panel) {
    describe(panel.headline(), panel.caption());
    chart.show(panel.chart(), panel.explain());
  }

  public void describe(String headlineText, String captionText) {
    headline.setText(headlineText);
    caption.setText(captionText);
  }

  public ChartView chart() {
    return chart;
  }
}
