package skewlab.ui.common;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import skewlab.chart.Panel;

/** A chart under its headline sentence and a line that says what is plotted. */
public final class ChartCard extends VBox {
  private final Label headline = Nodes.paragraph("", "card-title");
  private final Label caption = Nodes.paragraph("", "muted", "caption");
  private final ChartView chart = new ChartView();
  private String axisNote = "";

  /** The controls stand at the right of the caption. */
  public ChartCard(Node... controls) {
    getStyleClass().addAll("panel", "chart-card");
    getChildren()
        .addAll(
            headline,
            controls.length == 0 ? caption : Nodes.wrappingRow(caption, Nodes.row(controls)),
            chart);
    VBox.setVgrow(chart, Priority.ALWAYS);
    chart
        .accessibleTextProperty()
        .bind(headline.textProperty().concat(". ").concat(caption.textProperty()));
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

  /** The charts that can be seen, each with its words as they are now. */
  public static List<Panel> panelsShowingIn(Node node) {
    if (node instanceof ChartCard card && card.isVisible()) {
      return card
          .chart
          .panel(card.headline.getText(), card.caption.getText() + card.axisNote)
          .stream()
          .toList();
    }
    return node instanceof Parent parent && parent.isVisible()
        ? parent.getChildrenUnmodifiable().stream()
            .flatMap(child -> panelsShowingIn(child).stream())
            .toList()
        : List.of();
  }

  /** What a control beside the caption says of the axis, which a picture must say too. */
  public void noteOnAxis(String text) {
    axisNote = text.isEmpty() ? "" : " · " + text;
  }
}
