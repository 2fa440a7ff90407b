package skewlab.ui.keys;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import skewlab.base.BadInputException;
import skewlab.base.SafeFiles;
import skewlab.base.TypedNumbers;
import skewlab.fixes.Renaming;
import skewlab.fixes.Scenario;
import skewlab.fixes.Scenarios;
import skewlab.keys.Cluster;
import skewlab.keys.ColumnSkew;
import skewlab.keys.CsvLayout;
import skewlab.keys.DataScanner;
import skewlab.keys.DataSource;
import skewlab.keys.Field;
import skewlab.keys.KeyProfile;
import skewlab.keys.Pasted;
import skewlab.keys.ProfileReader;
import skewlab.keys.ProfileWriter;
import skewlab.keys.SampleData;
import skewlab.keys.TableInfo;
import skewlab.spark.SparkHub;
import skewlab.ui.common.Activity;
import skewlab.ui.common.Threads;

/** The Keys screen's state: the open tables, the chosen key, and what a scan found. */
public final class KeysViewModel {
  record Opened(DataSource source, TableInfo table) {}

  final SourceInputs inputs = new SourceInputs();
  final KeyChoice key = new KeyChoice();

  /** The sources that a query can name. */
  final ObservableList<Opened> tables = FXCollections.observableArrayList();

  final ObjectProperty<@Nullable Opened> opened = new SimpleObjectProperty<>();
  final ObjectProperty<@Nullable List<ColumnSkew>> ranking = new SimpleObjectProperty<>();
  final ObjectProperty<@Nullable Scenario> result = new SimpleObjectProperty<>();

  /** A CSV file whose reading options are on offer, also where it could not be read with them. */
  final ObjectProperty<@Nullable DataSource> csv = new SimpleObjectProperty<>();

  /** The job whose log sent the user here. */
  final ObjectProperty<@Nullable Scenario> fromLog = new SimpleObjectProperty<>();

  /** How values and names are shown. The state here keeps the real ones. */
  final ObjectProperty<Renaming> shownAs = new SimpleObjectProperty<>(Renaming.NONE);

  final Activity activity;

  /** Apart from the rest, so that starting a scan never cancels a save. */
  final Activity saving;

  private final Threads threads;
  private final SparkHub spark;
  private final DataScanner scanner;
  private final Consumer<Scenario> onResult;

  public KeysViewModel(Threads threads, SparkHub spark, Consumer<Scenario> onResult) {
    this.activity = new Activity(threads);
    this.saving = new Activity(threads);
    this.threads = threads;
    this.spark = spark;
    this.scanner = spark.service();
    this.onResult = onResult;
  }

  /** With values hidden if they are. */
  public Optional<KeyProfile> shownProfile() {
    return Optional.ofNullable(result.get()).map(scenario -> shownAs.get().of(scenario.profile()));
  }

  public List<DataSource> openTables() {
    return tables.stream().map(Opened::source).toList();
  }

  public void openSample() {
    fromLog.set(null);
    key.setColumn(SampleData.KEY);
    showAndScan(SampleData.ORDERS);
  }

  /** Starts from a log's finding, and scans at once where the log says where the data is. */
  public void confirm(Scenario logged) {
    activity.cancel();
    fromLog.set(logged);
    show(null);
    inputs.fillFrom(logged);
    Optional.ofNullable(logged.loggedData()).ifPresent(this::showAndScan);
  }

  /** A saved profile is read as that, and any other file as data. */
  public void openPath(Path file) {
    activity.start(
        "Opening",
        progress -> ProfileReader.recognises(file),
        isProfile -> {
          if (isProfile) {
            readFile(file);
          } else {
            inputs.way.set(SourceInputs.Way.FILE);
            inputs.path.set(file.toString());
            open();
          }
        });
  }

  /** Shows a profile that needs no data, such as one from a saved investigation. */
  public void showProfile(@Nullable Scenario scenario) {
    activity.cancel();
    show(null);
    result.set(scenario);
  }

  /** Opens what is typed under the chosen way in. */
  void open() {
    switch (inputs.way.get()) {
      case FILE -> {
        String typed = inputs.path.get();
        open(() -> DataSource.ofTypedPath(typed), false);
      }
      case SQL -> {
        String typed = inputs.sql.get();
        List<DataSource> others = openTables();
        open(
            () ->
                typed.equals(SampleData.ORDERS.location())
                    ? SampleData.ORDERS
                    : DataSource.ofQuery(typed).seeing(others),
            false);
      }
      case NOTEBOOK -> {
        String text = inputs.pasted.get();
        read(() -> text);
      }
      case CLUSTER ->
          activity.attempt(
              () -> {
                Cluster cluster = inputs.cluster();
                DataSource source = DataSource.onCluster(cluster, inputs.clusterQuery.get());
                open(
                    () -> {
                      spark.use(cluster);
                      return source;
                    },
                    false);
              });
    }
  }

  /** Starts Spark while the user is still choosing, unless they came with no data for it. */
  void warmUp() {
    if (inputs.way.get() != SourceInputs.Way.NOTEBOOK && result.get() == null) {
      threads.background().execute(spark::warmUp);
    }
  }

  void save(Path file) {
    Scenario scenario = shownAs.get().of(requireNonNull(result.get()));
    saving.start(
        "Saving",
        progress -> {
          ProfileWriter.save(scenario.profile(), scenario.job().partitions(), file);
          return file;
        },
        saved -> {});
  }

  void readFile(Path file) {
    read(() -> SafeFiles.readText(file));
  }

  /** Reads the CSV file again. A new separator may move the header, so that is found afresh. */
  void setCsvOption(String name, String value) {
    DataSource source = requireNonNull(csv.get());
    Map<String, String> options = new TreeMap<>(source.options());
    if (name.equals(CsvLayout.SEPARATOR)) {
      options.remove(CsvLayout.SKIP_ROWS);
    }
    options.put(name, value);
    open(() -> source.withOptions(options), false);
  }

  void choose(Opened table) {
    activity.cancel();
    inputs.show(table.source());
    show(table);
  }

  void close(Opened table) {
    tables.remove(table);
    if (table.equals(opened.get())) {
      activity.cancel();
      show(null);
    }
  }

  void rankColumns() {
    DataSource source = requireNonNull(opened.get()).source();
    activity.start(
        "Ranking the columns",
        progress -> scanner.rankColumns(source, progress),
        ranked -> {
          result.set(null);
          ranking.set(ranked);
        });
  }

  void scan(Field column) {
    key.setColumn(column.name());
    scan();
  }

  void scan() {
    Opened current = requireNonNull(opened.get());
    List<String> texts = key.texts();
    Scenario logged = fromLog.get();
    activity.start(
        "Scanning",
        progress -> {
          if (texts.isEmpty()) {
            throw new BadInputException("Tick the key's columns first, or type an expression.");
          }
          Scenario scenario =
              Scenarios.scan(scanner, current.source(), current.table(), texts, logged, progress);
          boolean sampleJoin =
              current.source().location().equals(SampleData.ORDERS.location())
                  && texts.equals(List.of(SampleData.KEY));
          return sampleJoin ? scenario.joinedWith(SampleData.CUSTOMERS) : scenario;
        },
        this::publish);
  }

  private void showAndScan(DataSource source) {
    inputs.show(source);
    open(() -> source, true);
  }

  private void open(Supplier<DataSource> wanted, boolean thenScan) {
    List<DataSource> others = openTables();
    activity.start(
        "Opening",
        progress -> {
          DataSource source = wanted.get().namedApartFrom(others);
          threads.ui().execute(() -> csv.set(source.kind() == DataSource.Kind.CSV ? source : null));
          return new Opened(source, scanner.describe(source, progress));
        },
        table -> {
          if (table.source().isTable()) {
            tables.removeIf(old -> old.source().name().equals(table.source().name()));
            tables.add(table);
          }
          show(table);
          if (thenScan) {
            scan();
          }
        });
  }

  private void show(@Nullable Opened table) {
    if (table != null) {
      Scenario logged = fromLog.get();
      if (logged != null && opened.get() == null) {
        key.takeFromLog(logged.profile().columns(), table.table());
      }
      key.keepIn(table.table());
    }
    boolean isCsv = table != null && table.source().kind() == DataSource.Kind.CSV;
    csv.set(isCsv ? requireNonNull(table).source().withOptions(table.table().options()) : null);
    result.set(null);
    ranking.set(null);
    opened.set(table);
  }

  private void read(Supplier<String> text) {
    String total = inputs.totalRows.get();
    String type = inputs.keyType.get();
    Scenario logged = fromLog.get();
    activity.start(
        "Reading the counts",
        progress -> {
          OptionalLong rows =
              total.isBlank()
                  ? OptionalLong.empty()
                  : OptionalLong.of(TypedNumbers.count(total, 1, KeyProfile.Size.MAX_ROWS));
          Pasted pasted =
              Pasted.read(text.get(), rows, type, scanner, progress)
                  .withTotal("Type the total beside them.");
          return Scenarios.of(pasted.profile(), logged).cautioning(pasted.cautions());
        },
        scenario -> {
          show(null);
          publish(scenario);
        });
  }

  private void publish(Scenario scenario) {
    result.set(scenario);
    onResult.accept(scenario);
  }
}
