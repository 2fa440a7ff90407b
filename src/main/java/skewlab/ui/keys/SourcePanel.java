package skewlab.ui.keys;

import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.PasswordField;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import skewlab.fixes.Renaming;
import skewlab.ui.common.ChoiceBar;
import skewlab.ui.common.Desktop;
import skewlab.ui.common.KeyTypes;
import skewlab.ui.common.Nodes;
import skewlab.ui.common.PathRow;

/** The ways in: a path, a query, what a notebook printed, or a cluster. */
final class SourcePanel extends VBox {
  private static final KeyCombination RUN = KeyCombination.valueOf("Shortcut+Enter");

  private final KeysViewModel model;
  private final SourceInputs inputs;

  /** A path, a query or pasted counts would give away what Hide values hides. */
  private final BooleanProperty covered = new SimpleBooleanProperty();

  SourcePanel(KeysViewModel model, Desktop desktop, Node sparkSettings) {
    this.model = model;
    inputs = model.inputs;
    getStyleClass().addAll("panel", "source-panel");

    Runnable cover =
        () ->
            covered.set(
                !model.shownAs.get().equals(Renaming.NONE)
                    && (model.opened.get() != null || model.result.get() != null));
    model.shownAs.subscribe(cover);
    model.result.subscribe(cover);
    cover.run();
    getChildren()
        .addAll(
            Nodes.wrappingRow(
                Nodes.row(
                    Nodes.unshrinkable(Nodes.label("Data", "card-title")),
                    new ChoiceBar<>(
                        List.of(SourceInputs.Way.values()), SourceInputs.Way::label, inputs.way)),
                Nodes.row(
                    Nodes.link(
                        "Spark settings",
                        () -> Nodes.show(sparkSettings, !sparkSettings.isVisible())),
                    Nodes.label("·", "muted"),
                    Nodes.link("Sample", model::openSample))),
            shownFor(SourceInputs.Way.FILE, file(desktop)),
            shownFor(SourceInputs.Way.SQL, sql()),
            shownFor(SourceInputs.Way.NOTEBOOK, paste(desktop)),
            shownFor(SourceInputs.Way.CLUSTER, cluster()),
            Nodes.shownWhile(
                covered,
                Nodes.link(
                    "The source is hidden with the values. Show it", () -> covered.set(false))),
            sparkSettings);
    setMinHeight(USE_PREF_SIZE);
  }

  private Node file(Desktop desktop) {
    return Nodes.styled(
        new VBox(
            Nodes.row(
                PathRow.field("data-path", inputs.path, model::open),
                openButton("open-data", "Open"),
                PathRow.buttons(desktop, inputs.path, model::open)),
            new CsvOptionsRow(model)),
        "source-options");
  }

  private Node sql() {
    return Nodes.styled(
        Nodes.row(
            editor(
                "sql",
                inputs.sql,
                "A query over the open tables by name, or over files: SELECT * FROM"
                    + " parquet.`/data/orders` WHERE ordered_on >= '2026-01-01'"),
            openButton("run-sql", "Run")),
        "top-aligned");
  }

  private Node paste(Desktop desktop) {
    ComboBox<String> type =
        Nodes.choice("Key type", KeyTypes.COMMON, name -> "Key type: " + name, inputs.keyType::set);
    inputs.keyType.subscribe(type::setValue);
    type.setMaxWidth(Double.MAX_VALUE);
    return Nodes.styled(
        Nodes.row(
            editor(
                "counts",
                inputs.pasted,
                "Paste the line that the notebook code prints, for an exact preview. Or paste a"
                    + " table of top keys and their counts, from show(), CSV or TSV, for an"
                    + " estimate."),
            Nodes.styled(
                new VBox(
                    field("total-rows", new TextField(), inputs.totalRows, "Total rows, as 160 M"),
                    type,
                    Nodes.row(
                        openButton("read-counts", "Read"),
                        Nodes.button(
                            "From a file…",
                            () ->
                                desktop
                                    .chooseFile("Open a profile or a table of top keys")
                                    .ifPresent(model::readFile)))),
                "source-options")),
        "top-aligned");
  }

  private Node cluster() {
    TextField address =
        field(
            "cluster-address",
            new TextField(),
            inputs.address,
            "Spark Connect address: sc://host:443/;use_ssl=true");
    HBox.setHgrow(address, Priority.ALWAYS);
    TextField token =
        field("cluster-token", new PasswordField(), inputs.token, "Token, never saved");
    TextArea query =
        editor(
            "cluster-query",
            inputs.clusterQuery,
            "A table's name, or a query. It is scanned on the cluster: only counts and the first"
                + " 100 rows come back.");
    query.setPrefRowCount(2);
    return Nodes.styled(
        new VBox(
            Nodes.row(address, token),
            Nodes.styled(Nodes.row(query, openButton("open-cluster", "Open")), "top-aligned")),
        "source-options");
  }

  private Node shownFor(SourceInputs.Way way, Node controls) {
    return Nodes.shownWhile(inputs.way.isEqualTo(way).and(covered.not()), controls);
  }

  private Button openButton(String id, String text) {
    return Nodes.withId(id, Nodes.button(text, model::open));
  }

  private TextField field(String id, TextField field, StringProperty text, String prompt) {
    field.textProperty().bindBidirectional(text);
    field.setPromptText(prompt);
    field.setOnAction(event -> model.open());
    return Nodes.withId(id, field);
  }

  private TextArea editor(String id, StringProperty text, String prompt) {
    TextArea editor = Nodes.withId(id, Nodes.textArea(prompt, "mono"));
    editor.textProperty().bindBidirectional(text);
    editor.setPromptText(prompt);
    editor.setPrefRowCount(4);
    editor.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (RUN.match(event)) {
            event.consume();
            model.open();
          }
        });
    HBox.setHgrow(editor, Priority.ALWAYS);
    return editor;
  }
}
