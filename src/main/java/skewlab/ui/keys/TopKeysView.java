package skewlab.ui.keys;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import skewlab.base.Certainty;
import skewlab.base.Units;
import skewlab.chart.BalanceChart;
import skewlab.fixes.FixPlan;
import skewlab.fixes.Job;
import skewlab.fixes.Operation;
import skewlab.fixes.Preview;
import skewlab.fixes.PreviewText;
import skewlab.fixes.Scenario;
import skewlab.keys.Field;
import skewlab.keys.KeyCount;
import skewlab.keys.KeyProfile;
import skewlab.keys.Salt;
import skewlab.keys.TableInfo;
import skewlab.ui.common.ChartCard;
import skewlab.ui.common.ChoiceBar;
import skewlab.ui.common.Nodes;

/** What a scan found: a headline, where the keys land, and the top keys. */
final class TopKeysView extends VBox {
  private static final String TOP_KEYS = "Top keys";
  private static final String FIRST_ROWS = "First rows";

  TopKeysView(Scenario scenario, @Nullable TableInfo table, Consumer<Scenario> toFixLab) {
    getStyleClass().add("stack");
    KeyProfile profile = scenario.profile();
    int partitions = scenario.job().partitions();
    boolean scanned = profile.origin().isCounted();
    String facts =
        profile.name()
            + " by "
            + Field.names(profile.columns())
            + " · "
            + (scanned
                ? Units.counted(profile.totalRows(), "row")
                    + " · "
                    + Units.counted(profile.distinctKeys(), "distinct key")
                : "about " + Units.compact((double) profile.totalRows()) + " rows");
    VBox titles =
        Nodes.column(
            Nodes.withId(
                "keys-headline", Nodes.paragraph(headline(profile, partitions), "headline")),
            Nodes.row(
                Nodes.label(facts, "muted"),
                Nodes.unshrinkable(
                    Nodes.label(
                        (scanned ? Certainty.MEASURED : Certainty.ESTIMATED).label(), "badge"))));
    HBox.setHgrow(titles, Priority.ALWAYS);
    getChildren()
        .add(
            Nodes.row(
                titles,
                Nodes.withId(
                    "keys-to-lab",
                    Nodes.button("Try fixes →", () -> toFixLab.accept(scenario), Styles.ACCENT))));
    scenario.cautions().forEach(caution -> getChildren().add(Nodes.caution(caution)));

    Job shuffle = Job.of(Operation.REPARTITION, partitions, profile);
    Preview preview =
        Preview.of(profile, shuffle, FixPlan.suggested(profile, shuffle, Salt.ZERO.column()));
    ChartCard landing = Nodes.styled(new ChartCard(), "short-chart");
    landing.describe(
        "In " + Units.counted(partitions, "partition") + ", " + PreviewText.shape(preview.before()),
        "Rows per partition, if every row is shuffled by this key · "
            + preview.certainty().label().toLowerCase(Locale.ROOT));
    landing
        .chart()
        .show(
            BalanceChart.of(preview.before(), profile),
            bar -> BalanceChart.explain(preview.before(), bar));

    TopKeysTable keys = new TopKeysTable(profile, partitions);
    keys.linkTo(landing.chart().selectedItemProperty());
    ObjectProperty<String> shown = new SimpleObjectProperty<>(TOP_KEYS);
    VBox tables =
        Nodes.styled(
            new VBox(
                new ChoiceBar<>(
                    table == null ? List.of(TOP_KEYS) : List.of(TOP_KEYS, FIRST_ROWS),
                    name -> name,
                    shown)),
            "panel");
    tables.getChildren().add(Nodes.shownWhile(shown.isEqualTo(TOP_KEYS), keys));
    if (table != null) {
      tables
          .getChildren()
          .add(Nodes.shownWhile(shown.isEqualTo(FIRST_ROWS), new FirstRowsTable(table)));
    }
    tables.getChildren().stream().skip(1).forEach(each -> VBox.setVgrow(each, Priority.ALWAYS));
    VBox.setVgrow(tables, Priority.ALWAYS);
    getChildren().addAll(landing, tables);
  }

  private static String headline(KeyProfile profile, int partitions) {
    List<KeyCount> hot = profile.hotKeys(partitions);
    Function<KeyCount, String> share = key -> Units.percent(profile.shareOf(key.rows()));
    if (hot.isEmpty()) {
      return "No key is hot: the largest holds "
          + share.apply(profile.topKeys().get(0))
          + " of the rows";
    }
    String first =
        hot.get(0).value().shortLabel() + " holds " + share.apply(hot.get(0)) + " of the rows";
    return switch (hot.size()) {
      case 1 -> first;
      case 2 -> first + ", and " + hot.get(1).value().shortLabel() + " " + share.apply(hot.get(1));
      default ->
          first
              + ", and "
              + (hot.size() == profile.topKeys().size() && profile.distinctKeys() != hot.size()
                  ? "at least "
                  : "")
              + (hot.size() - 1)
              + " more keys are hot";
    };
  }
}
