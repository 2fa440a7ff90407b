package skewlab.ui.keys;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.Node;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import skewlab.base.Units;
import skewlab.keys.KeyCount;
import skewlab.keys.KeyProfile;
import skewlab.shuffle.Murmur3;
import skewlab.ui.common.Nodes;

/** The top keys with their shares, and nulls and placeholders marked. */
final class TopKeysTable extends TableView<KeyCount> {
  private final KeyProfile profile;
  private final int partitions;
  private final List<KeyCount> hot;

  TopKeysTable(KeyProfile profile, int partitions) {
    this.profile = profile;
    this.partitions = partitions;
    hot = profile.hotKeys(partitions);
    setId("top-keys");
    getStyleClass().addAll("plain-table", Styles.DENSE, Tweaks.EDGE_TO_EDGE);
    setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
    Comparator<KeyCount> byRows = Comparator.comparingLong(KeyCount::rows);
    addColumn("Key", 360, Comparator.comparing(key -> key.value().label()), this::keyCell);
    addColumn("Rows", 130, byRows, key -> Nodes.label(Units.whole(key.rows())))
        .getStyleClass()
        .add(Tweaks.ALIGN_RIGHT);
    addColumn("Share of all rows", 340, byRows, this::shareCell);
    addColumn(
            "Partition of " + Units.whole(partitions),
            140,
            Comparator.comparingInt(this::partitionOf),
            key -> Nodes.label(String.valueOf(partitionOf(key))))
        .getStyleClass()
        .add(Tweaks.ALIGN_RIGHT);
    getItems().setAll(profile.topKeys());
  }

  /** Selecting a key selects its partition, and selecting a partition selects its largest key. */
  void linkTo(IntegerProperty selectedPartition) {
    getSelectionModel()
        .selectedItemProperty()
        .subscribe(
            (before, key) -> {
              if (key != null) {
                selectedPartition.set(partitionOf(key));
              }
            });
    selectedPartition.subscribe(
        (before, partition) -> {
          KeyCount selected = getSelectionModel().getSelectedItem();
          if (selected == null || partitionOf(selected) != partition.intValue()) {
            getSelectionModel().clearSelection();
            profile.topKeys().stream()
                .filter(key -> partitionOf(key) == partition.intValue())
                .findFirst()
                .ifPresent(
                    key -> {
                      getSelectionModel().select(key);
                      scrollTo(key);
                    });
          }
        });
  }

  private int partitionOf(KeyCount key) {
    return Murmur3.partitionOf(key.hash(), partitions);
  }

  private Node keyCell(KeyCount key) {
    HBox cell = Nodes.row(Nodes.label(key.value().label(), "mono"));
    if (hot.contains(key)) {
      cell.getChildren().add(Nodes.unshrinkable(Nodes.label("▲ Hot", "badge", "hot")));
    }
    if (key.value().hasNull() || key.value().looksLikePlaceholder()) {
      cell.getChildren()
          .add(
              Nodes.unshrinkable(
                  Nodes.label(key.value().hasNull() ? "Null" : "Placeholder?", "badge")));
    }
    return cell;
  }

  private Node shareCell(KeyCount key) {
    double share = profile.shareOf(key.rows());
    ProgressBar bar =
        Nodes.styled(new ProgressBar(share), "share-bar", hot.contains(key) ? "hot" : "ordinary");
    bar.setMaxWidth(Double.MAX_VALUE);
    HBox.setHgrow(bar, Priority.ALWAYS);
    return Nodes.row(Nodes.label(Units.percent(share), "share"), bar);
  }

  private TableColumn<KeyCount, KeyCount> addColumn(
      String title, double width, Comparator<KeyCount> order, Function<KeyCount, Node> cell) {
    TableColumn<KeyCount, KeyCount> column = new TableColumn<>(title);
    column.setPrefWidth(width);
    column.setComparator(order);
    column.setCellValueFactory(row -> new ReadOnlyObjectWrapper<>(row.getValue()));
    column.setCellFactory(
        unused ->
            new TableCell<>() {
              @Override
              protected void updateItem(KeyCount key, boolean empty) {
                super.updateItem(key, empty);
                setGraphic(empty ? null : cell.apply(key));
              }
            });
    getColumns().add(column);
    return column;
  }
}
