package skewlab.ui;

import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import javafx.stage.Modality;
import javafx.stage.Stage;
import skewlab.ui.common.Nodes;

/** The terms that the screens use without explaining them, in a window to keep open beside them. */
final class Glossary {
  private static final String TERMS =
      """
      Stage and task: Spark runs a job in stages. A stage has one task for each partition, and \
      ends when its slowest task does.
      Shuffle and partition: Before a join or a grouping, Spark sends each row to the partition \
      that its key hashes to. All the rows of one key land in one partition.
      Skew: One partition holds far more than the others, so one task works while the rest of \
      the cluster waits.
      Hot key: A value with so many rows that it fills its partition. NULL and placeholders such \
      as -1 are the usual ones.
      Median: The middle task or partition. Up to 3× the median is healthy, and 10× is severe.
      Straggler: A task that is slow although it has no more data than the others.
      Spill, GC and fetch wait: Data written to disk for lack of memory, time spent freeing \
      memory, and time spent waiting for shuffled rows.
      AQE: Adaptive query execution. Spark replans a query as it runs, and can split a join's \
      partition that is over both its threshold and its factor times the median. It aims for \
      pieces of the advisory size.
      Salt: A number added to a hot key to spread its rows over several partitions. In a join, \
      the matching rows of the other side are copied once for each salt.
      Broadcast: Sending a whole small table to every executor, so that a join needs no shuffle.
      Other side: The second table of a join. This side is the one with the hot keys.
      Event log: The file in which Spark records an application's stages and tasks. It holds \
      sizes and times, and none of the rows.
      Profile: A key's top values and their row counts. Keys makes one, and the Fix lab and \
      Compare read it.
      Measured, exact and estimated: Taken from a log or a real run; computed, and equal to what \
      Spark would do; or computed from assumptions that the screen states.
      """;

  private Glossary() {}

  static void show(Stage owner) {
    VBox terms = Nodes.withId("glossary", Nodes.styled(new VBox(), "stack"));
    TERMS
        .lines()
        .map(line -> line.split(": ", 2))
        .map(term -> new VBox(Nodes.label(term[0], "strong"), Nodes.paragraph(term[1], "muted")))
        .forEach(terms.getChildren()::add);
    ScrollPane page = Nodes.styled(Nodes.scrolling(terms), "glossary");
    page.setPrefHeight(owner.getHeight() * 0.7);
    // So that the arrow keys scroll it.
    page.setFocusTraversable(true);
    Dialog<ButtonType> dialog = new Dialog<>();
    dialog.initOwner(owner);
    dialog.initModality(Modality.NONE);
    dialog.setTitle("Terms");
    dialog.setResizable(true);
    dialog.getDialogPane().setContent(page);
    dialog.getDialogPane().getButtonTypes().add(ButtonType.CLOSE);
    dialog.show();
    page.requestFocus();
  }
}
