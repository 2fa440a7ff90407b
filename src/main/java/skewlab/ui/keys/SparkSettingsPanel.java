package skewlab.ui.keys;

import javafx.beans.property.StringProperty;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import skewlab.ui.common.ActivityView;
import skewlab.ui.common.Nodes;

/** Local Spark's memory, options and jars. */
final class SparkSettingsPanel extends VBox {
  SparkSettingsPanel(SparkSettingsViewModel model) {
    getStyleClass().addAll("source-options", "spark-settings");
    // Remembered settings that no longer work must not be passed over in silence.
    Nodes.show(this, model.applying.problemProperty().get() != null);
    TextField memory = Nodes.withId("spark-memory", Nodes.named("Memory", new TextField()));
    memory.setPromptText("as 8 GB");
    memory.textProperty().bindBidirectional(model.memory);
    Label outcome = Nodes.withId("spark-settings-outcome", Nodes.label("", "muted"));
    outcome.textProperty().bind(model.outcome);
    getChildren()
        .addAll(
            Nodes.evenRow(
                lines(
                    "spark-options",
                    "Options for local Spark. Those with a secret are not remembered.",
                    "spark.sql.ansi.enabled=false",
                    model.options),
                lines(
                    "spark-jars",
                    "Jars, one path on each line",
                    "/path/to/hadoop-aws.jar",
                    model.jars)),
            Nodes.row(
                Nodes.label("Memory"),
                memory,
                Nodes.label("Two fifths of the computer's if empty", "muted"),
                Nodes.spacer(),
                outcome,
                Nodes.withId("apply-spark-settings", Nodes.button("Apply", model::apply))),
            ActivityView.problemsOf(model.applying));
  }

  private static VBox lines(String id, String name, String example, StringProperty text) {
    TextArea area = Nodes.withId(id, Nodes.textArea(name, "mono"));
    area.setPromptText(example);
    area.setPrefRowCount(3);
    area.textProperty().bindBidirectional(text);
    return Nodes.column(Nodes.paragraph(name), area);
  }
}
