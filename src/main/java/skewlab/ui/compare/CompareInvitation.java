package skewlab.ui.compare;

import atlantafx.base.theme.Styles;
import javafx.beans.property.ObjectProperty;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import skewlab.ui.common.Desktop;
import skewlab.ui.common.Nodes;

/** Asks for whichever side is still missing. */
final class CompareInvitation extends VBox {

  CompareInvitation(CompareViewModel model, Desktop desktop) {
    setId("compare-invitation");
    getStyleClass().addAll("panel", "invitation");
    CompareViewModel.Side before = model.before.get();
    if (before != null && model.after.get() != null) {
      // They are being compared, or the page says why they cannot be.
      setVisible(false);
      return;
    }
    CompareViewModel.Side known = before == null ? model.after.get() : before;
    ObjectProperty<CompareViewModel.@Nullable Side> free =
        before == null ? model.before : model.after;
    String wanted =
        (before == null ? "the earlier " : "the later ")
            + (known == null ? "log or profile" : known.run() == null ? "profile" : "log");
    getChildren()
        .addAll(
            new FontIcon(Feather.COLUMNS),
            Nodes.paragraph("Did the fix work? Did a key's share move?", "headline"),
            Nodes.paragraph(
                known == null
                    ? "Drop the logs from before and after a fix, and their stages are paired by"
                        + " plan. Or drop two profiles that you saved on Keys, to see which keys"
                        + " grew."
                    : "Now drop " + wanted + ".",
                "muted"),
            Nodes.button(
                "Open " + wanted + "…",
                () ->
                    desktop.chooseFile("Open " + wanted).ifPresent(path -> model.open(free, path)),
                Styles.ACCENT));
    if (known == null) {
      getChildren()
          .add(
              Nodes.withId(
                  "compare-sample",
                  Nodes.link("See the sample before and after salting", model::openSample)));
    }
  }
}
