package skewlab.ui.fixlab;

import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.controlsfx.control.ToggleSwitch;
import skewlab.fixes.Advice;
import skewlab.fixes.Fix;
import skewlab.fixes.Preview;
import skewlab.fixes.Safety;
import skewlab.ui.common.Nodes;

/** One fix: its switch, what it would do, and its settings while it is on. */
final class FixRow extends VBox {
  private static final PseudoClass ON = PseudoClass.getPseudoClass("on");
  private static final PseudoClass UNUSABLE = PseudoClass.getPseudoClass("unusable");

  /** A fix's own controls. */
  interface Settings {
    Settings NONE = preview -> {};

    void show(Preview preview);
  }

  private final Fix fix;
  private final FixLabViewModel model;
  private final Label title = Nodes.label("", "strong");
  private final Label warning =
      Nodes.unshrinkable(Nodes.label("Changes the result", "badge", "warning"));
  private final Label reason = Nodes.paragraph("", "muted", "reason");
  private final ToggleSwitch toggle = new ToggleSwitch();
  private final VBox body;
  private final Settings settings;
  private boolean showing;

  FixRow(Fix fix, FixLabViewModel model, Settings settings, Node... controls) {
    this.fix = fix;
    this.model = model;
    this.settings = settings;
    body = Nodes.styled(new VBox(controls), "settings");
    getStyleClass().add("fix-row");
    toggle.setId("fix-" + fix.id());
    toggle.accessibleTextProperty().bind(title.textProperty());
    toggle
        .selectedProperty()
        .subscribe(
            (before, on) -> {
              if (!showing) {
                model.turn(fix, on);
              }
            });
    title.setOnMouseClicked(event -> toggle.fire());
    getChildren()
        .addAll(
            Nodes.row(title, Nodes.spacer(), warning, Nodes.unshrinkable(toggle)), reason, body);
  }

  void show(Preview preview) {
    Advice advice = model.advice(fix);
    boolean on = preview.plan().uses(fix);
    boolean usable = advice.safety().usable();
    title.setText(fix.title(preview.job().operation()));
    reason.setText(advice.reason());
    showing = true;
    toggle.setSelected(on);
    showing = false;
    toggle.setDisable(!usable);
    Nodes.show(toggle, usable);
    Nodes.show(warning, advice.safety().status() == Safety.Status.CHANGES_RESULT);
    pseudoClassStateChanged(ON, on);
    pseudoClassStateChanged(UNUSABLE, !usable);
    Nodes.show(body, on && !body.getChildren().isEmpty());
    Nodes.show(this, fix.belongsTo(preview.job().operation()));
    if (on) {
      settings.show(preview);
    }
  }
}
