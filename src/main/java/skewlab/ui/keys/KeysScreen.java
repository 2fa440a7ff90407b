package skewlab.ui.keys;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import skewlab.fixes.Scenario;
import skewlab.keys.Field;
import skewlab.ui.common.ActivityView;
import skewlab.ui.common.Desktop;
import skewlab.ui.common.Nodes;
import skewlab.ui.common.Screen;

/** Lays out the Keys screen: the way in on top, the key at the left, and what was found. */
public final class KeysScreen implements Screen {
  private final KeysViewModel model;
  private final Desktop desktop;
  private final ObservableValue<String> sparkStatus;
  private final Runnable onFirstShown;
  private final Consumer<Scenario> toFixLab;

  public KeysScreen(
      KeysViewModel model,
      Desktop desktop,
      ObservableValue<String> sparkStatus,
      Runnable onFirstShown,
      Consumer<Scenario> toFixLab) {
    this.model = model;
    this.desktop = desktop;
    this.sparkStatus = sparkStatus;
    this.onFirstShown = onFirstShown;
    this.toFixLab = toFixLab;
  }

  @Override
  public String title() {
    return "Keys";
  }

  @Override
  public ObservableValue<String> status() {
    return sparkStatus;
  }

  @Override
  public void open(Path path) {
    model.openPath(path);
  }

  @Override
  public Node createView() {
    onFirstShown.run();
    VBox findings = new VBox();
    VBox.setVgrow(findings, Priority.ALWAYS);
    Runnable refresh =
        () -> {
          Node content = content();
          VBox.setVgrow(content, Priority.ALWAYS);
          findings.getChildren().setAll(content);
        };
    model.result.subscribe(refresh);
    model.opened.subscribe(refresh);
    model.fromLog.subscribe(refresh);
    refresh.run();
    BorderPane view =
        new BorderPane(
            Nodes.scrolling(
                Nodes.styled(
                    new VBox(
                        new SourcePanel(model, desktop),
                        new ActivityView(model.activity),
                        findings),
                    "page")));
    view.setLeft(new KeyChooser(model));
    return view;
  }

  private Node content() {
    Scenario result = model.result.get();
    KeysViewModel.Opened opened = model.opened.get();
    if (result != null) {
      return new TopKeysView(result, opened == null ? null : opened.table(), toFixLab);
    }
    if (opened != null) {
      VBox firstRows =
          Nodes.styled(
              new VBox(
                  Nodes.label("Tick the key, then scan", "card-title"),
                  Nodes.label("The first rows of " + opened.source().name(), "muted"),
                  new FirstRowsTable(opened.table())),
              "panel");
      VBox.setVgrow(firstRows.getChildren().get(2), Priority.ALWAYS);
      return firstRows;
    }
    return invitation();
  }

  private Node invitation() {
    Scenario logged = model.fromLog.get();
    String text =
        logged == null
            ? "Drop a Parquet or CSV file or folder here, or type SQL. Spark counts the keys on"
                + " this computer, and never changes your data."
            : "Open "
                + logged.profile().name()
                + " or an extract of it, or paste its top keys. The key, "
                + Field.names(logged.profile().columns())
                + ", and the job's settings come from the log.";
    return Nodes.styled(
        new VBox(
            new FontIcon(Feather.KEY),
            Nodes.label("Which values are hot?", "headline"),
            Nodes.paragraph(text, "muted"),
            Nodes.withId(
                "sample-data",
                Nodes.button("Scan the sample data", model::openSample, Styles.ACCENT))),
        "panel",
        "invitation");
  }
}
