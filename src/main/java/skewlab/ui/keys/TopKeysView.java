package skewlab.ui.keys;

import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import skewlab.chart.ProfilePanels;
import skewlab.fixes.Scenario;
import skewlab.keys.KeyProfile;
import skewlab.keys.ProfileText;
import skewlab.keys.TableInfo;
import skewlab.ui.common.ChartCard;
import skewlab.ui.common.ChoiceBar;
import skewlab.ui.common.Heading;
import skewlab.ui.common.Nodes;
import skewlab.ui.common.WrappingRow;

/** What a scan found: a headline, where the keys land, how they fall off, and the top keys. */
final class TopKeysView extends VBox {
  private static final String TOP_KEYS = "Top keys";
  private static final String FIRST_ROWS = "First rows";

  TopKeysView(Scenario scenario, @Nullable TableInfo table, Node... actions) {
    getStyleClass().add("stack");
    KeyProfile profile = scenario.profile();
    int partitions = scenario.job().partitions();
    getChildren()
        .add(
            new Heading(
                "keys-headline",
                ProfileText.headline(profile, partitions),
                ProfileText.facts(profile),
                ProfileText.certainty(profile),
                actions));
    scenario.cautions().forEach(caution -> getChildren().add(Nodes.caution(caution)));

    ChartCard landing =
        Nodes.styled(ChartCard.of(ProfilePanels.landing(profile, partitions)), "short-chart");
    ChartCard ranks =
        Nodes.styled(
            ChartCard.of(ProfilePanels.ranks(profile, partitions)), "short-chart", "rank-chart");
    HBox.setHgrow(landing, Priority.ALWAYS);
    TopKeysTable keys = new TopKeysTable(profile, partitions);
    keys.linkTo(landing.chart().selectedItemProperty());

    ObjectProperty<String> shown = new SimpleObjectProperty<>(TOP_KEYS);
    VBox tables =
        Nodes.styled(
            new VBox(
                new ChoiceBar<>(
                    table == null ? List.of(TOP_KEYS) : List.of(TOP_KEYS, FIRST_ROWS),
                    name -> name,
                    shown),
                Nodes.shownWhile(shown.isEqualTo(TOP_KEYS), keys)),
            "panel");
    if (table != null) {
      tables
          .getChildren()
          .add(Nodes.shownWhile(shown.isEqualTo(FIRST_ROWS), new FirstRowsTable(table)));
    }
    tables.getChildren().stream().skip(1).forEach(each -> VBox.setVgrow(each, Priority.ALWAYS));
    VBox.setVgrow(tables, Priority.ALWAYS);
    getChildren().addAll(Nodes.styled(new WrappingRow(landing, ranks), "even-row"), tables);
  }
}
