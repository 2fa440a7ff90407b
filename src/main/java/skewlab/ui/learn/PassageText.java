package skewlab.ui.learn;

import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import skewlab.learn.Passage;
import skewlab.ui.common.Nodes;

/** A lesson's text, wrapped, with its strong words and its code. */
final class PassageText extends TextFlow {
  PassageText(Passage passage, String... styleClasses) {
    Nodes.styled(this, "passage").getStyleClass().addAll(styleClasses);
    setMinHeight(USE_PREF_SIZE);
    for (Passage.Span span : passage.spans()) {
      getChildren()
          .add(
              Nodes.styled(
                  new Text(span.text()),
                  "text",
                  switch (span.style()) {
                    case PLAIN -> "prose";
                    case STRONG -> "strong";
                    case CODE -> "mono";
                  }));
    }
  }

  /** After a few strong words that say what the passage is. */
  static PassageText introduced(String words, Passage passage, String... styleClasses) {
    PassageText text = new PassageText(passage, styleClasses);
    text.getChildren().add(0, Nodes.styled(new Text(words + " "), "text", "strong", "lead"));
    return text;
  }

  static HBox beside(Node marker, Passage passage) {
    PassageText text = new PassageText(passage);
    HBox.setHgrow(text, Priority.ALWAYS);
    return Nodes.styled(
        new HBox(Nodes.unshrinkable(Nodes.styled(new StackPane(marker), "marker")), text),
        "marked");
  }
}
