package skewlab.ui.keys;

import java.util.List;
import java.util.Locale;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import skewlab.fixes.Job;
import skewlab.fixes.Salting;
import skewlab.fixes.Scenario;
import skewlab.keys.Cluster;
import skewlab.keys.DataSource;
import skewlab.keys.Field;
import skewlab.keys.KeyProfile;
import skewlab.recipes.NotebookCode;
import skewlab.shuffle.KeyHash;

/** What is typed under each way in. Each keeps its text while another is used. */
final class SourceInputs {
  enum Way {
    FILE("File"),
    SQL("SQL"),
    NOTEBOOK("Notebook or paste"),
    CLUSTER("Cluster");

    private final String label;

    Way(String label) {
      this.label = label;
    }

    String label() {
      return label;
    }
  }

  final ObjectProperty<Way> way = new SimpleObjectProperty<>(Way.FILE);
  final StringProperty path = new SimpleStringProperty("");
  final StringProperty sql = new SimpleStringProperty("");
  final StringProperty pasted = new SimpleStringProperty("");
  final StringProperty totalRows = new SimpleStringProperty("");
  final ObjectProperty<String> keyType = new SimpleObjectProperty<>("string");
  final StringProperty address = new SimpleStringProperty("");
  final StringProperty token = new SimpleStringProperty("");
  final StringProperty clusterQuery = new SimpleStringProperty("");
  final ObjectProperty<NotebookCode> notebook =
      new SimpleObjectProperty<>(
          new NotebookCode(
              "df",
              List.of(Field.column("customer_id", "")),
              Field.column("order_id", ""),
              Job.DEFAULT_PARTITIONS));

  /** Shows the way in by which this source came. */
  void show(DataSource source) {
    boolean query = source.kind() == DataSource.Kind.QUERY;
    way.set(source.isRemote() ? Way.CLUSTER : query ? Way.SQL : Way.FILE);
    (source.isRemote() ? clusterQuery : query ? sql : path).set(source.location());
  }

  /** Fills in what a log knows. Most logs' data is out of reach, so the notebook comes first. */
  void fillFrom(Scenario logged) {
    KeyProfile profile = logged.profile();
    way.set(Way.NOTEBOOK);
    path.set("");
    notebook.set(
        new NotebookCode(
            profile.name(),
            profile.columns(),
            Salting.likelyColumn(List.of()),
            logged.job().partitions()));
    String type = profile.columns().get(0).type();
    keyType.set(
        KeyHash.family(type) == KeyHash.Family.UNSUPPORTED
            ? "string"
            : type.toLowerCase(Locale.ROOT));
  }

  /** Moves a token that was pasted with the address to the field that hides it. */
  Cluster cluster() {
    Cluster cluster = Cluster.of(address.get(), token.get());
    address.set(cluster.address());
    token.set(cluster.token());
    return cluster;
  }
}
