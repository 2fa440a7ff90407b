package skewlab.ui.fixlab;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import skewlab.base.Units;
import skewlab.fixes.Job;
import skewlab.fixes.Operation;
import skewlab.fixes.OtherSide;
import skewlab.keys.DataSource;
import skewlab.keys.Field;
import skewlab.keys.KeyProfile;
import skewlab.keys.Spread;
import skewlab.ui.common.ActivityView;
import skewlab.ui.common.CountSlider;
import skewlab.ui.common.Desktop;
import skewlab.ui.common.Nodes;
import skewlab.ui.common.PathRow;
import skewlab.ui.common.ValueField;

/** What the job is today: its operation and partitions, the other side, and its size. */
final class JobControls extends VBox {
  private static final int MOST_CORES = 100_000;
  private static final int LARGEST_K = 1_000_000;

  private final FixLabViewModel model;
  private final List<Consumer<Job>> shows = new ArrayList<>();

  JobControls(FixLabViewModel model, Desktop desktop, Supplier<List<DataSource>> openTables) {
    this.model = model;
    getStyleClass().add("sidebar-section");
    ComboBox<Operation> operation =
        Nodes.withId(
            "operation",
            Nodes.choice(
                "Operation",
                List.of(Operation.values()),
                Operation::label,
                chosen -> model.changeJob(job -> job.with(chosen))));

    operation.setVisibleRowCount(Operation.values().length);
    CountSlider partitions =
        new CountSlider(
            "partitions",
            "Partitions",
            CountSlider.PARTITION_STOPS,
            Spread.MAX_PARTITIONS,
            count -> model.changeJob(job -> job.withPartitions(count)));
    ColumnChoice measure =
        new ColumnChoice(
            "measure",
            "Of column",
            model.scenario.columns(),
            column -> model.changeJob(job -> job.measuring(column)));
    ValueField<Long> topK =
        ValueField.ofCount(
            "top-k",
            "Ranks kept, k",
            LARGEST_K,
            k -> model.changeJob(job -> job.withTopK(k.intValue())));
    CheckBox prunes =
        Nodes.checkBox(
            "Spark 3.5 or later, which prunes early",
            on -> model.changeJob(job -> job.with(job.environment().withPruning(on))));
    shows.add(
        job -> {
          operation.setValue(job.operation());
          partitions.show(job.partitions());
          measure.show(job.measure());
          topK.show((long) job.topK());
          prunes.setSelected(job.environment().prunesTopK());
          Nodes.show(measure, job.operation().hasMeasure());
          Nodes.show(topK, job.operation() == Operation.TOP_K);
          Nodes.show(prunes, job.operation() == Operation.TOP_K);
        });
    getChildren()
        .addAll(
            Nodes.row(Nodes.unshrinkable(Nodes.label("Operation")), Nodes.spacer(), operation),
            measure,
            topK,
            prunes,
            partitions,
            otherSide(desktop, openTables),
            size());
  }

  void show(Job job) {
    shows.forEach(show -> show.accept(job));
  }

  private Node otherSide(Desktop desktop, Supplier<List<DataSource>> openTables) {
    ValueField<String> name =
        ValueField.ofName(
            "other-name",
            "Name",
            text -> changeOther(other -> other.called(text, keyNames(other))));
    ValueField<String> key =
        ValueField.ofName(
            "other-key",
            "Key",
            text ->
                changeOther(
                    other ->
                        other.called(
                            other.name(),
                            other.keys().size() == 1
                                ? List.of(text)
                                : List.of(text.split("\\s*,\\s*", -1)))));
    ValueField<Long> size =
        ValueField.ofBytes(
            "other-size", "Size", bytes -> changeOther(other -> other.withBytes(bytes)));
    TextField path = PathRow.field("other-path", model.otherPath, model::scanOtherPath);
    path.setPromptText(
        model.scenario.isOnCluster()
            ? "Or its data: a table on the cluster"
            : "Or its data: a file or folder's path");
    MenuButton tables = new MenuButton("Open table");
    tables.setOnShowing(
        event ->
            tables
                .getItems()
                .setAll(
                    openTables.get().stream()
                        .map(
                            table -> {
                              MenuItem item = new MenuItem(table.name());
                              item.setMnemonicParsing(false);
                              item.setOnAction(chosen -> model.scanOther(() -> table));
                              return item;
                            })
                        .toList()));
    tables.getItems().add(new MenuItem());
    Nodes.show(tables, openTables.get().size() > 1);
    HBox buttons =
        Nodes.row(PathRow.buttons(desktop, model.otherPath, model::scanOtherPath), tables);
    Nodes.show(buttons, !model.scenario.isOnCluster());
    Disclosure otherSide =
        new Disclosure(
            "Other side", name, key, size, path, buttons, new ActivityView(model.scanningOther));
    shows.add(
        job -> {
          OtherSide other = job.other();
          name.show(other.name());
          key.show(Field.names(other.keys()));
          size.show(other.bytes());
          otherSide.sumUp(
              other.bytes() == 0
                  ? "size not known"
                  : other.name() + ", " + Units.bytes((double) other.bytes()));
          Nodes.show(otherSide, job.operation().hasOtherSide());
        });
    return otherSide;
  }

  private Node size() {
    ValueField<Long> rows =
        ValueField.ofCount(
            "production-rows",
            "Rows",
            KeyProfile.Size.MAX_ROWS,
            count -> changeSize(size -> size.scaledTo(count)));
    ValueField<Long> bytes =
        ValueField.ofBytes(
            "production-bytes",
            "Shuffled bytes, compressed",
            count -> changeSize(size -> size.withBytes(count)));
    ValueField<Long> mapTasks =
        ValueField.ofCount(
            "map-tasks",
            "Map tasks",
            KeyProfile.Size.MAX_MAP_TASKS,
            count -> changeSize(size -> size.withMapTasks(count.intValue())));
    ValueField<Long> cores =
        ValueField.ofCount(
            "cores",
            "Cores",
            MOST_CORES,
            count ->
                model.changeJob(job -> job.with(job.environment().withCores(count.intValue()))));
    Hyperlink reset =
        Nodes.link(
            "Back to the profile's own size",
            () -> changeSize(size -> model.scenario.profile().size()));
    Disclosure production =
        new Disclosure(
            "Production size", Nodes.styled(rows, "wide"), bytes, mapTasks, cores, reset);
    shows.add(
        job -> {
          KeyProfile.Size size = job.size();
          rows.show(size.rows());
          bytes.show(size.shuffleBytes());
          mapTasks.show((long) size.mapTasks());
          cores.show((long) job.environment().cores());
          Nodes.show(reset, !size.equals(model.scenario.profile().size()));
          production.sumUp(
              Units.compact((double) size.rows())
                  + " rows, ≈ "
                  + Units.bytes((double) size.shuffleBytes()));
        });
    return production;
  }

  private void changeOther(UnaryOperator<OtherSide> change) {
    model.changeJob(job -> job.with(change.apply(job.other())));
  }

  private void changeSize(UnaryOperator<KeyProfile.Size> change) {
    model.changeJob(job -> job.with(change.apply(job.size())));
  }

  private static List<String> keyNames(OtherSide other) {
    return other.keys().stream().map(Field::name).toList();
  }
}
