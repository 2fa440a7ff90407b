package skewlab.ui.share;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SplitMenuButton;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;
import javafx.stage.PopupWindow;
import javafx.stage.Stage;
import skewlab.export.Exports;
import skewlab.ui.common.Activity;
import skewlab.ui.common.ChartCard;
import skewlab.ui.common.Desktop;
import skewlab.ui.common.Nodes;
import skewlab.ui.common.Shareable;
import skewlab.ui.common.Threads;

/**
 * Copies a picture of what is showing with one click or keystroke, and leads to the other exports.
 */
public final class TicketButton extends SplitMenuButton {
  private static final double THUMBNAIL_WIDTH = 340;

  private final Stage stage;
  private final Threads threads;
  private final Desktop desktop;
  private final Supplier<List<Shareable.Offer>> offers;
  private final BooleanProperty hidden;
  private final Activity copying;
  private final Popup notice = new Popup();

  public TicketButton(
      Stage stage,
      Threads threads,
      Desktop desktop,
      Supplier<List<Shareable.Offer>> offers,
      BooleanProperty hidden) {
    this.stage = stage;
    this.threads = threads;
    this.desktop = desktop;
    this.offers = offers;
    this.hidden = hidden;
    copying = new Activity(threads);
    copying
        .problemProperty()
        .subscribe(
            problem ->
                Optional.ofNullable(problem)
                    .ifPresent(failed -> tell(Nodes.paragraph(failed.message()))));
    notice.setAutoHide(true);
    notice.setConsumeAutoHidingEvents(false);
    setId("ticket");
    setText("Copy for ticket");
    setOnAction(event -> copyPicture());
    CheckMenuItem hide = new CheckMenuItem("Hide values");
    hide.selectedProperty().bindBidirectional(hidden);
    MenuItem export = new MenuItem("Export as a picture, report or table…");
    export.setOnAction(event -> export());
    getItems().addAll(export, hide);
    setMinWidth(USE_PREF_SIZE);
  }

  public void copyPicture() {
    first()
        .ifPresent(
            offer ->
                copying.start(
                    "Copying",
                    progress ->
                        Exports.write(
                            List.of(offer.sheets().get().get(0).forTicket()), Exports.Format.PNG),
                    png -> {
                      desktop.copyPicture(png);
                      tell(
                          Nodes.label("This picture is on the clipboard", "strong"),
                          ExportWindow.picture(png, THUMBNAIL_WIDTH),
                          Nodes.link("Add a caption, hide values or save it…", this::export));
                    }));
  }

  public void export() {
    notice.hide();
    if (first().isEmpty()) {
      return;
    }
    ExportViewModel model = new ExportViewModel(threads, desktop);
    OfferWatcher watcher =
        new OfferWatcher(
            () -> ChartCard.panelsShowingIn(stage.getScene().getRoot()),
            offers,
            hidden::get,
            model);
    ExportWindow.show(stage, model, hidden).setOnHidden(event -> watcher.stop());
    watcher.start();
  }

  private Optional<Shareable.Offer> first() {
    Optional<Shareable.Offer> first = offers.get().stream().findFirst();
    if (first.isEmpty()) {
      tell(Nodes.label("There is no finding or preview on this screen yet."));
    }
    return first;
  }

  private void tell(Node... content) {
    VBox panel =
        Nodes.withId("ticket-notice", Nodes.styled(new VBox(content), "root", "panel", "notice"));
    panel.getStylesheets().setAll(getScene().getStylesheets());
    notice.getContent().setAll(panel);
    notice.setAnchorLocation(PopupWindow.AnchorLocation.CONTENT_TOP_RIGHT);
    Scene scene = stage.getScene();
    notice.show(
        stage,
        stage.getX() + scene.getX() + scene.getWidth() - 12,
        stage.getY() + scene.getY() + 52);
  }
}
