package skewlab.ui.diagnose;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import javafx.beans.InvalidationListener;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import skewlab.ui.common.ChoiceBar;
import skewlab.ui.common.Nodes;

/** The first screen: a drop zone, the sample, recent logs and help with finding one. */
final class StartView extends VBox {
  StartView(LogOpener opener, Runnable toLessons) {
    getStyleClass().add("start");
    VBox dropZone =
        Nodes.styled(
            new VBox(
                new FontIcon(Feather.UPLOAD),
                Nodes.label("Drop a Spark event log here", "headline"),
                Nodes.paragraph(
                    "A file, a folder or a History Server zip, compressed or not, finished or still"
                        + " running. It is read on this computer and goes nowhere else.",
                    "muted"),
                Nodes.row(
                    Nodes.button("Open a file…", opener::chooseFile),
                    Nodes.button("Open a folder…", opener::chooseFolder),
                    Nodes.withId(
                        "sample-log",
                        Nodes.button("Try the sample", opener::openSample, Styles.ACCENT))),
                Nodes.styled(
                    Nodes.row(
                        Nodes.label("No log?", "muted"),
                        Nodes.withId(
                            "show-attach",
                            Nodes.link(
                                "Attach to a running application or a History Server",
                                () -> opener.page.set(LogOpener.Page.ATTACH))),
                        Nodes.label("or", "muted"),
                        Nodes.withId(
                            "show-paste",
                            Nodes.link(
                                "paste a table from the Spark UI",
                                () -> opener.page.set(LogOpener.Page.PASTE)))),
                    "other-ways"),
                Nodes.styled(
                    Nodes.row(
                        Nodes.label("New to skew?", "muted"),
                        Nodes.link("Take the lessons", toLessons)),
                    "other-ways")),
            "invitation",
            "drop-zone");
    VBox.setVgrow(dropZone, Priority.ALWAYS);
    getChildren().addAll(dropZone, Nodes.evenRow(recent(opener), whereIsMyLog()));
  }

  private static Region recent(LogOpener opener) {
    VBox links = Nodes.withId("recent-logs", Nodes.column());
    Runnable refresh =
        () -> {
          links
              .getChildren()
              .setAll(opener.recent.paths().stream().map(path -> link(opener, path)).toList());
          if (opener.recent.paths().isEmpty()) {
            links
                .getChildren()
                .add(Nodes.paragraph("The logs that you open will be listed here.", "muted"));
          }
        };
    opener.recent.paths().addListener((InvalidationListener) any -> refresh.run());
    refresh.run();
    return Nodes.styled(
        new VBox(Nodes.label("Recent", "card-title"), links), "panel", "roomy", "recent");
  }

  private static Node link(LogOpener opener, Path path) {
    Hyperlink name = Nodes.link(String.valueOf(path.getFileName()), () -> opener.open(path));
    name.setMinWidth(0);
    name.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
    Label folder = Nodes.label(Objects.toString(path.getParent(), ""), "muted");
    folder.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
    folder.setPrefWidth(0);
    folder.setMaxWidth(Double.MAX_VALUE);
    HBox.setHgrow(folder, Priority.ALWAYS);
    return Nodes.row(name, folder);
  }

  private static Region whereIsMyLog() {
    ObjectProperty<LogHelp> chosen = new SimpleObjectProperty<>(LogHelp.APACHE);
    Label advice = Nodes.paragraph("");
    advice.textProperty().bind(chosen.map(LogHelp::advice));
    TextField detail =
        Nodes.styled(
            Nodes.named("The place or setting, to copy", new TextField()), "mono", "copyable");
    detail.setEditable(false);
    detail.textProperty().bind(chosen.map(LogHelp::detail));
    return Nodes.styled(
        new VBox(
            Nodes.label("Where is my log?", "card-title"),
            new ChoiceBar<>(List.of(LogHelp.values()), LogHelp::title, chosen),
            advice,
            detail),
        "panel",
        "roomy",
        "log-help");
  }
}
