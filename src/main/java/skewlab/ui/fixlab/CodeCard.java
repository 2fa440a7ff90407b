package skewlab.ui.fixlab;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import skewlab.fixes.Preview;
import skewlab.keys.KeyTests;
import skewlab.recipes.Language;
import skewlab.recipes.Recipe;
import skewlab.ui.common.ChoiceBar;
import skewlab.ui.common.CodeView;
import skewlab.ui.common.Desktop;
import skewlab.ui.common.Nodes;

/** The plan as code in the chosen language, highlighted, to copy. */
final class CodeCard extends VBox {
  private final ObjectProperty<Language> language;
  private final CodeView flow = Nodes.withId("code", new CodeView());
  private final Label note = Nodes.paragraph("", "muted");
  private final Label warning = Nodes.caution("");

  /** Whether the user has asked for code that changes the result, for this reason. */
  private final BooleanProperty accepted = new SimpleBooleanProperty();

  private final Button copy;
  private @Nullable Recipe recipe;

  CodeCard(Desktop desktop, ObjectProperty<Language> language) {
    this.language = language;
    getStyleClass().addAll("panel", "code-card");
    copy = Nodes.withId("copy-code", Nodes.button("Copy", () -> copyTo(desktop), Styles.SMALL));
    VBox gate =
        Nodes.styled(
            new VBox(
                warning,
                Nodes.withId(
                    "show-code",
                    Nodes.button("Show the code anyway", () -> accepted.set(true), Styles.SMALL))),
            "settings");
    BooleanExpression withheld = warning.textProperty().isNotEmpty().and(accepted.not());
    copy.disableProperty().bind(withheld);

    getChildren()
        .addAll(
            Nodes.row(
                new ChoiceBar<>(List.of(Language.values()), Language::label, language),
                Nodes.spacer(),
                note,
                copy),
            Nodes.shownWhile(withheld, gate),
            Nodes.shownWhile(withheld.not(), flow));
    language.subscribe(this::write);
    warning.textProperty().subscribe(() -> accepted.set(false));
  }

  void show(Preview preview) {
    warning.setText(
        preview.changeOfResult().map(reason -> "This changes the result. " + reason).orElse(""));
    recipe = Recipe.of(preview.profile(), preview.job(), preview.plan());
    boolean unnamed = recipe.code(Language.SQL).contains(KeyTests.UNNAMED_VALUE);
    note.setText(
        unnamed
            ? "Fill in " + KeyTests.UNNAMED_VALUE
            : (preview.plan().fixes().isEmpty() ? "As it runs today. " : "")
                + "Reads "
                + String.join(" and ", recipe.inputs()));
    write();
  }

  private void copyTo(Desktop desktop) {
    desktop.copy(flow.code());
    copy.setText("Copied");
  }

  private void write() {
    String code = recipe == null ? "" : recipe.code(language.get());
    if (!code.equals(flow.code())) {
      copy.setText("Copy");
      flow.show(code, language.get());
    }
  }
}
