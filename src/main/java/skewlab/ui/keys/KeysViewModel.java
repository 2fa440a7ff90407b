package skewlab.ui.keys;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import skewlab.base.BadInputException;
import skewlab.base.TypedNumbers;
import skewlab.base.Units;
import skewlab.fixes.Job;
import skewlab.fixes.Scenario;
import skewlab.keys.CountsTable;
import skewlab.keys.DataScanner;
import skewlab.keys.DataSource;
import skewlab.keys.Field;
import skewlab.keys.KeyProfile;
import skewlab.keys.KeyedData;
import skewlab.keys.SampleData;
import skewlab.keys.TableInfo;
import skewlab.ui.common.Activity;
import skewlab.ui.common.Threads;

/** The Keys screen's state: where the data comes from, the chosen key, and what a scan found. */
public final class KeysViewModel {
  enum Way {
    FILE("File"),
    SQL("SQL"),
    COUNTS("Pasted counts");

    private final String label;

    Way(String label) {
      this.label = label;
    }

    String label() {
      return label;
    }
  }

  record Opened(DataSource source, TableInfo table) {}

  final ObjectProperty<Way> way = new SimpleObjectProperty<>(Way.FILE);
  final StringProperty path = new SimpleStringProperty("");
  final StringProperty sql = new SimpleStringProperty("");
  final StringProperty counts = new SimpleStringProperty("");
  final StringProperty totalRows = new SimpleStringProperty("");
  final ObjectProperty<String> keyType = new SimpleObjectProperty<>("string");

  /** The ticked columns, in the order of ticking, which is the order of hashing. */
  final ObservableList<String> keyColumns = FXCollections.observableArrayList();

  final StringProperty keyExpression = new SimpleStringProperty("");
  final ObjectProperty<@Nullable Opened> opened = new SimpleObjectProperty<>();
  final ObjectProperty<@Nullable Scenario> result = new SimpleObjectProperty<>();

  /** The job whose log sent the user here. */
  final ObjectProperty<@Nullable Scenario> fromLog = new SimpleObjectProperty<>();

  final Activity activity;

  private final DataScanner scanner;
  private final Consumer<Scenario> onResult;

  public KeysViewModel(Threads threads, DataScanner scanner, Consumer<Scenario> onResult) {
    this.activity = new Activity(threads);
    this.scanner = scanner;
    this.onResult = onResult;
  }

  public void openSample() {
    fromLog.set(null);
    keyColumns.setAll(SampleData.KEY);
    keyExpression.set("");
    showAndScan(SampleData.ORDERS);
  }

  /** Starts from a log's finding, and scans at once where the log says where the data is. */
  public void confirm(Scenario logged) {
    activity.cancel();
    fromLog.set(logged);
    opened.set(null);
    result.set(null);
    way.set(Way.FILE);
    path.set("");
    Optional.ofNullable(logged.loggedData()).ifPresent(this::showAndScan);
  }

  public void openPath(Path file) {
    way.set(Way.FILE);
    path.set(file.toString());
    open();
  }

  /** Opens what is typed under the chosen way in. */
  void open() {
    switch (way.get()) {
      case FILE -> {
        String typed = path.get();
        open(() -> DataSource.ofTypedPath(typed), false);
      }
      case SQL -> {
        String typed = sql.get();
        open(
            () ->
                typed.equals(SampleData.ORDERS.location())
                    ? SampleData.ORDERS
                    : DataSource.ofQuery(typed),
            false);
      }
      case COUNTS -> readCounts();
    }
  }

  void scan() {
    Opened current = opened.get();
    if (current == null) {
      return;
    }
    List<String> texts =
        Stream.concat(
                keyColumns.stream(),
                Stream.of(keyExpression.get().strip()).filter(text -> !text.isEmpty()))
            .toList();
    Scenario logged = fromLog.get();
    int partitions = logged == null ? Job.DEFAULT_PARTITIONS : logged.job().partitions();
    activity.start(
        "Scanning",
        progress -> {
          if (texts.isEmpty()) {
            throw new BadInputException("Tick the key's columns first, or type an expression.");
          }
          KeyedData data =
              new KeyedData(current.source(), scanner.resolve(current.source(), texts, progress));
          Scenario scenario =
              scenarioOf(scanner.profile(data, partitions, progress), logged)
                  .scannedFrom(data, current.table());
          boolean sampleJoin =
              current.source().equals(SampleData.ORDERS) && texts.equals(List.of(SampleData.KEY));
          return sampleJoin ? scenario.joinedWith(SampleData.CUSTOMERS) : scenario;
        },
        this::publish);
  }

  private void showAndScan(DataSource source) {
    boolean query = source.kind() == DataSource.Kind.QUERY;
    way.set(query ? Way.SQL : Way.FILE);
    (query ? sql : path).set(source.location());
    open(() -> source, true);
  }

  private void open(Supplier<DataSource> wanted, boolean thenScan) {
    activity.start(
        "Opening",
        progress -> {
          DataSource source = wanted.get();
          return new Opened(source, scanner.describe(source, progress));
        },
        table -> {
          keepKeyIn(table.table());
          result.set(null);
          opened.set(table);
          if (thenScan) {
            scan();
          }
        });
  }

  /** Keeps the ticks that this table has columns for, or else takes the key from the log. */
  private void keepKeyIn(TableInfo table) {
    List<String> names = table.columns().stream().map(Field::name).toList();
    Scenario logged = fromLog.get();
    if (logged != null && opened.get() == null) {
      List<String> key = logged.profile().columns().stream().map(Field::name).toList();
      // Ticked columns are hashed before the expression, so a mixed key would change its order.
      boolean allColumns = names.containsAll(key);
      keyColumns.setAll(allColumns ? key : List.of());
      keyExpression.set(
          allColumns
              ? ""
              : key.size() == 1 ? key.get(0) : "struct(" + String.join(", ", key) + ")");
    }
    keyColumns.retainAll(names);
  }

  private void readCounts() {
    String text = counts.get();
    String total = totalRows.get();
    String type = keyType.get();
    Scenario logged = fromLog.get();
    activity.start(
        "Reading the counts",
        progress -> {
          CountsTable table = CountsTable.parse(text);
          if (!total.isBlank()) {
            table = table.withTotal(TypedNumbers.count(total, 1, KeyProfile.Size.MAX_ROWS));
          } else if (table.totalRows().isEmpty()) {
            throw new BadInputException(
                "Type the table's total rows: these counts have no percentages to tell it by. They"
                    + " add up to "
                    + Units.whole(table.listedRows())
                    + ".");
          }
          return scenarioOf(table.toProfile(type), logged);
        },
        scenario -> {
          opened.set(null);
          publish(scenario);
        });
  }

  /** The log's job, if this profile is of its key. */
  private static Scenario scenarioOf(KeyProfile profile, @Nullable Scenario logged) {
    boolean sameKey =
        logged != null
            && Field.names(logged.profile().columns())
                .equalsIgnoreCase(Field.names(profile.columns()));
    return sameKey ? requireNonNull(logged).withProfile(profile) : Scenario.of(profile);
  }

  private void publish(Scenario scenario) {
    result.set(scenario);
    onResult.accept(scenario);
  }
}
