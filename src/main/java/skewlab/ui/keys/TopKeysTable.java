package skewlab.ui.keys;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.IntegerProperty;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import skewlab.base.Units;
import skewlab.keys.KeyCount;
import skewlab.keys.KeyKind;
import skewlab.keys.KeyProfile;
import skewlab.shuffle.Murmur3;
import skewlab.ui.common.Nodes;
import skewlab.ui.common.PlainTable;

/** The top keys with their shares, and for each hot one where it likely comes from. */
final class TopKeysTable extends PlainTable<KeyCount> {
  private final KeyProfile profile;
  private final int partitions;
  private final List<KeyCount> hot;

  TopKeysTable(KeyProfile profile, int partitions) {
    super("top-keys", "Top keys", profile.topKeys());
    this.profile = profile;
    this.partitions = partitions;
    hot = profile.hotKeys(partitions);
    add("Key", 11.5, Comparator.comparing(key -> key.value().label()), this::keyCell);
    addNumber("Rows", 7, key -> (double) key.rows(), key -> Units.whole(key.rows()));
    if (profile.origin() != KeyProfile.Origin.COUNTS) {
      addNumber(
          "≈ Size",
          5.5,
          key -> (double) key.rows(),
          key -> Units.bytes(profile.size().shuffleBytes() * profile.shareOf(key.rows())));
    }
    addShare("Share of all rows", 9.3, key -> profile.shareOf(key.rows()), hot::contains);
    addNumber("Partition", 5.6, this::partitionOf, key -> String.valueOf(partitionOf(key)));
    addText("Looks like", 9.3, key -> kindOf(key).map(KeyKind::label).orElse(""));
    addText(
        "Usual fix",
        17,
        key -> kindOf(key).filter(unused -> hot.contains(key)).map(KeyKind::usualFix).orElse(""));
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

  /**
   * Nulls and placeholders are marked wherever they are, and other kinds only where they are hot.
   */
  private Optional<KeyKind> kindOf(KeyCount key) {
    KeyKind kind = KeyKind.of(key.value(), profile);
    return Optional.of(kind)
        .filter(unused -> hot.contains(key) || kind == KeyKind.NULL || kind == KeyKind.PLACEHOLDER);
  }

  private int partitionOf(KeyCount key) {
    return Murmur3.partitionOf(key.hash(), partitions);
  }

  private Node keyCell(KeyCount key) {
    HBox cell = Nodes.row(Nodes.label(key.value().label(), "mono"));
    if (hot.contains(key)) {
      cell.getChildren().add(Nodes.unshrinkable(Nodes.label("▲ Hot", "badge", "hot")));
    }
    return cell;
  }
}
