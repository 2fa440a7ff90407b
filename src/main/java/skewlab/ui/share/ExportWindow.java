package skewlab.ui.share;

import atlantafx.base.theme.Styles;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Modality;
import javafx.stage.Screen;
import javafx.stage.Stage;
import skewlab.export.Exports;
import skewlab.export.SheetLayout;
import skewlab.ui.common.ActivityView;
import skewlab.ui.common.ChoiceBar;
import skewlab.ui.common.Nodes;
import skewlab.ui.common.Shareable;

/** The choices of an export at the left, and its preview at the right. */
final class ExportWindow {
  private ExportWindow() {}

  static Stage show(Stage owner, ExportViewModel model, BooleanProperty hidden) {
    Stage stage = new Stage();
    BorderPane view =
        Nodes.beside(
            choices(model, hidden, stage),
            Nodes.scrolling(
                Nodes.styled(
                    new VBox(
                        ActivityView.problemsOf(model.making),
                        ActivityView.problemsOf(model.saving),
                        preview(model)),
                    "page")));

    Scene scene =
        new Scene(view, Math.min(1110, owner.getWidth()), Math.min(800, owner.getHeight() - 60));
    scene.getStylesheets().setAll(owner.getScene().getStylesheets());
    stage.initOwner(owner);
    stage.initModality(Modality.WINDOW_MODAL);
    stage.setTitle("Export");
    stage.getIcons().setAll(owner.getIcons());
    stage.setScene(scene);
    stage.show();
    return stage;
  }

  /** Scaled as it is loaded, which is smoother than a view's own scaling. */
  static ImageView picture(byte[] png, double width) {
    ImageView view =
        Nodes.styled(
            new ImageView(
                new Image(
                    new ByteArrayInputStream(png),
                    width * Screen.getPrimary().getOutputScaleX(),
                    0,
                    true,
                    true)),
            "export-picture");
    view.setAccessibleText("The picture as it is exported");
    view.setPreserveRatio(true);
    view.setFitWidth(width);
    return view;
  }

  private static Node choices(ExportViewModel model, BooleanProperty hidden, Stage stage) {
    ComboBox<Shareable.Offer> offer =
        Nodes.withId(
            "export-what",
            Nodes.choice("What to export", List.of(), Shareable.Offer::name, model.offer::set));
    offer.setItems(model.offers);
    offer.setMaxWidth(Double.MAX_VALUE);
    model.offer.subscribe(offer::setValue);
    TextArea caption = Nodes.withId("export-caption", Nodes.textArea("Caption"));
    caption.setPromptText("A sentence of your own, if you like");
    caption.setWrapText(true);
    caption.setPrefRowCount(3);
    caption.textProperty().bindBidirectional(model.caption);
    CheckBox hide = Nodes.withId("export-hide", Nodes.checkBox("Hide values", hidden::set));
    hide.setSelected(hidden.get());
    Button copy = Nodes.withId("export-copy", Nodes.button("Copy", model::copy, Styles.ACCENT));
    Button save = Nodes.withId("export-save", Nodes.button("Save…", model::save));
    Stream.of(copy, save)
        .forEach(
            button ->
                button
                    .disableProperty()
                    .bind(
                        model
                            .made
                            .isNull()
                            .or(model.making.runningProperty())
                            .or(model.making.problemProperty().isNotNull())));
    Button close = Nodes.withId("export-close", Nodes.button("Close", stage::close));
    close.setCancelButton(true);
    Label outcome = Nodes.withId("export-outcome", Nodes.paragraph("", "muted"));
    outcome.textProperty().bind(model.outcome);
    return Nodes.styled(
        new VBox(
            Nodes.section(Nodes.label("What", "section-title"), offer),
            Nodes.section(
                Nodes.label("As", "section-title"),
                new ChoiceBar<>(
                    List.of(Exports.Format.values()), Exports.Format::label, model.format)),
            Nodes.section(Nodes.label("Caption", "section-title"), caption),
            Nodes.section(
                hide,
                Nodes.paragraph(
                    "Key values, literals, paths, hosts and names become aliases. Secrets are"
                        + " always masked. The export holds nothing but what the preview shows.",
                    "muted")),
            Nodes.section(Nodes.row(copy, save, Nodes.spacer(), close), outcome)),
        "sidebar");
  }

  private static Node preview(ExportViewModel model) {
    VBox preview = Nodes.withId("export-preview", Nodes.styled(new VBox(), "stack"));
    preview.setAlignment(Pos.TOP_CENTER);
    VBox.setVgrow(preview, Priority.ALWAYS);
    Nodes.shownWhile(model.making.problemProperty().isNull(), preview);
    model.made.subscribe(
        made -> {
          preview.getChildren().clear();
          if (made != null) {
            made.pictures()
                .forEach(png -> preview.getChildren().add(picture(png, SheetLayout.WIDTH)));
            if (!made.text().isEmpty()) {
              TextArea text = Nodes.styled(Nodes.readOnly("Preview", made.text()), "export-text");
              text.setWrapText(made.format() != Exports.Format.CSV);
              VBox.setVgrow(text, Priority.ALWAYS);
              preview.getChildren().add(text);
            }
          }
        });
    return preview;
  }
}
