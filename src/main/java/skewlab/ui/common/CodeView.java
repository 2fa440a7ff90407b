package skewlab.ui.common;

import java.util.List;
import java.util.Locale;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import skewlab.recipes.CodeTokens;
import skewlab.recipes.Language;

/** Highlighted code. It wraps and grows, so that no line is hidden in a box of its own. */
public final class CodeView extends TextFlow {
  private String code = "";

  public CodeView() {
    getStyleClass().addAll("mono", "code");
    setMinHeight(USE_PREF_SIZE);
  }

  public String code() {
    return code;
  }

  /** Changes only the pieces that differ, as a slider changes only a number or two. */
  public void show(String newCode, Language language) {
    if (newCode.equals(code)) {
      return;
    }
    code = newCode;
    List<CodeTokens.Token> tokens = CodeTokens.of(code.stripTrailing(), language);
    ObservableList<Node> pieces = getChildren();
    pieces.remove(Math.min(tokens.size(), pieces.size()), pieces.size());
    for (int i = 0; i < tokens.size(); i++) {
      if (i == pieces.size()) {
        pieces.add(new Text());
      }
      Text piece = (Text) pieces.get(i);
      piece.setText(tokens.get(i).text());
      List<String> styles = List.of("text", tokens.get(i).kind().name().toLowerCase(Locale.ROOT));
      if (!piece.getStyleClass().equals(styles)) {
        piece.getStyleClass().setAll(styles);
      }
    }
  }
}
