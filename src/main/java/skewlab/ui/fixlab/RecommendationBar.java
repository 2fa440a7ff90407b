package skewlab.ui.fixlab;

import atlantafx.base.theme.Styles;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import skewlab.fixes.Recommendation;
import skewlab.ui.common.Nodes;

/** What Skewlab would do, why, and one click to do it. */
final class RecommendationBar extends HBox {
  RecommendationBar(FixLabViewModel model) {
    getStyleClass().addAll("row", "panel", "recommendation");
    Text title = Nodes.withId("recommendation", Nodes.styled(new Text(), "strong", "title"));
    Text reason = Nodes.styled(new Text(), "why");
    TextFlow sentence = new TextFlow(title, reason);
    sentence.setPrefWidth(0);
    HBox.setHgrow(sentence, Priority.ALWAYS);
    Button apply =
        Nodes.withId(
            "apply-recommendation",
            Nodes.button("Apply", model::applyRecommendation, Styles.SMALL));
    getChildren().addAll(sentence, apply);
    setMinHeight(USE_PREF_SIZE);
    setFillHeight(false);
    Runnable refresh =
        () -> {
          Recommendation advice = model.adviser.recommendation.get();
          if (advice != null) {
            title.setText("Recommended: " + advice.title() + ". ");
            reason.setText(advice.reason());
            boolean applied = model.adviser.agreesWith(model.preview.get().plan());
            apply.setText(
                applied ? "Applied" : advice.plan().isPresent() ? "Apply" : "Turn fixes off");
            apply.setDisable(applied || model.adviser.activity.runningProperty().get());
            apply.setVisible(!applied || advice.plan().isPresent());
          }
        };
    model.adviser.recommendation.subscribe(refresh);
    model.preview.subscribe(refresh);
    model.adviser.activity.runningProperty().subscribe(refresh);
    refresh.run();
  }
}
