package skewlab.ui.fixlab;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import skewlab.base.Units;
import skewlab.fixes.Fix;
import skewlab.keys.DataSource;
import skewlab.keys.Field;
import skewlab.keys.KeyProfile;
import skewlab.ui.common.Desktop;
import skewlab.ui.common.Nodes;

/** The lab's sidebar: the job, and then the fixes. */
final class LabControls extends VBox {
  LabControls(FixLabViewModel model, Desktop desktop, Supplier<List<DataSource>> openTables) {
    getStyleClass().addAll("sidebar", "lab-controls");
    KeyProfile profile = model.scenario.profile();
    String rows =
        profile.origin().isCounted()
            ? Units.counted(profile.totalRows(), "row")
            : "About " + Units.compact((double) profile.totalRows()) + " rows";
    JobControls job = new JobControls(model, desktop, openTables);
    List<FixRow> fixes = Arrays.stream(Fix.values()).map(new FixRows(model)::rowOf).toList();
    VBox content =
        new VBox(
            Nodes.styled(
                Nodes.section(
                    Nodes.label(
                        profile.name() + " · " + Field.names(profile.columns()), "card-title"),
                    Nodes.label(rows + ", " + profile.origin().phrase(), "muted")),
                "lab-title"),
            job,
            Nodes.label("Fixes, cheapest first", "section-title", "fixes-title"));
    content.getChildren().addAll(fixes);
    content.setMinHeight(USE_PREF_SIZE);
    ScrollPane scrolling = Nodes.scrolling(content);
    VBox.setVgrow(scrolling, Priority.ALWAYS);
    getChildren().add(scrolling);
    model.preview.subscribe(
        preview -> {
          job.show(preview.job());
          fixes.forEach(row -> row.show(preview));
        });
  }
}
