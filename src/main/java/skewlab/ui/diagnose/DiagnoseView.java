package skewlab.ui.diagnose;

import static java.util.Objects.requireNonNull;

import javafx.beans.InvalidationListener;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import skewlab.ui.common.ActivityView;
import skewlab.ui.common.Nodes;

/** Shows the start, a choice of logs, or the open log. */
final class DiagnoseView extends BorderPane {
  private final DiagnoseViewModel model;
  private final Runnable toLessons;
  private final VBox page = Nodes.styled(new VBox(), "page");
  private final ScrollPane scroller = Nodes.scrolling(page);

  /** There from the start, so that Tab reaches it before the page. */
  private final BorderPane sidebar = new BorderPane();

  private @Nullable StartView start;
  private @Nullable StageList list;
  private @Nullable StageView stage;

  DiagnoseView(DiagnoseViewModel model, Runnable toLessons) {
    this.toLessons = toLessons;
    this.model = model;
    getStylesheets()
        .add(requireNonNull(DiagnoseView.class.getResource("diagnose.css")).toExternalForm());
    page.getChildren().addAll(new ActivityView(model.opener.loading), new Region());
    page.setAlignment(Pos.TOP_CENTER);
    setLeft(sidebar);
    setCenter(scroller);
    model.opener.choices.addListener((InvalidationListener) any -> refresh());
    model.opener.page.addListener((property, before, after) -> refresh());
    model
        .opened()
        .subscribe(
            (before, after) -> {
              if (before == null || after == null) {
                refresh();
              }
            });
    refresh();
    // A problem shows at the top of the page, which may have been scrolled away.
    model.opener.loading.runningProperty().subscribe(any -> scroller.setVvalue(0));
  }

  private void refresh() {
    Node content;
    if (!model.opener.choices.isEmpty()) {
      content = LogChoiceView.ofFolder(model.opener);
    } else if (model.opener.page.get() != LogOpener.Page.NONE) {
      content =
          switch (model.opener.page.get()) {
            case ATTACH -> new AttachView(model.opener);
            case HISTORY -> LogChoiceView.ofHistory(model.opener);
            default -> new PasteView(model.opener);
          };
    } else if (model.opened().getValue() == null) {
      start = start == null ? new StartView(model.opener, toLessons) : start;
      content = start;
    } else {
      stage = stage == null ? new StageView(model) : stage;
      list = list == null ? new StageList(model) : list;
      content = stage;
    }
    sidebar.setCenter(content.equals(stage) ? list : null);
    VBox.setVgrow(content, content instanceof AttachView ? Priority.NEVER : Priority.ALWAYS);
    if (!page.getChildren().contains(content)) {
      page.getChildren().set(1, content);
    }
  }
}
