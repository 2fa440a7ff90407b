package skewlab.ui.fixlab;

import atlantafx.base.theme.Styles;
import java.util.OptionalLong;
import java.util.function.Function;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import skewlab.base.Certainty;
import skewlab.base.Units;
import skewlab.fixes.Balance;
import skewlab.fixes.Fix;
import skewlab.fixes.FixPlan;
import skewlab.fixes.Job;
import skewlab.fixes.Operation;
import skewlab.fixes.Preview;
import skewlab.fixes.PreviewText;
import skewlab.fixes.WrittenFiles;
import skewlab.keys.KeyValue;
import skewlab.ui.common.Nodes;

/**
 * Four figures that sum a preview up: the balance, what is moved, what it costs, and the result.
 */
final class FigureTiles extends VBox {
  private final Tile balance = new Tile("balance");
  private final Tile moved = new Tile("moved");
  private final Tile cost = new Tile("cost");
  private final Tile result = new Tile("result");

  FigureTiles() {
    getChildren().add(Nodes.evenRow(balance, moved, cost, result));
  }

  void show(Preview preview) {
    showBalance(preview.before(), preview.after());
    if (preview.job().operation() == Operation.WRITE) {
      showFiles(preview);
    } else {
      String reads =
          switch (preview.inputReads()) {
            case 1 -> "The input is read once";
            case 2 -> "The input is read twice";
            default -> "The input is read three times";
          };
      moved.show(
          "Rows shuffled",
          Units.compact((double) preview.before().shuffledRows()),
          Units.compact((double) preview.after().shuffledRows()),
          reads);
      showCost(preview);
    }
    boolean changes = preview.changeOfResult().isPresent();
    result.show(
        "Result",
        "",
        changes ? "Changes" : "Unchanged",
        changes ? "Rows are lost" : "Same rows as before");
    result.after.pseudoClassStateChanged(Styles.STATE_DANGER, changes);
  }

  private void showBalance(Balance before, Balance after) {
    boolean byMean = before.median() == 0 || after.median() == 0;
    Function<Balance, String> ratio =
        each ->
            Units.times(
                each.largest() / Math.max(1, byMean ? each.mean() : (double) each.median()));
    balance.show(
        byMean ? "Largest ÷ mean" : "Largest ÷ median",
        ratio.apply(before),
        ratio.apply(after),
        byMean
            ? "The median partition is empty"
            : "Healthy is up to " + PreviewText.HEALTHY_RATIO + "×");
    balance.before.pseudoClassStateChanged(Tile.HOT, PreviewText.isSkewed(before));
    balance.after.pseudoClassStateChanged(Tile.HOT, PreviewText.isSkewed(after));
  }

  private void showFiles(Preview preview) {
    WrittenFiles before = WrittenFiles.before(preview);
    WrittenFiles after = WrittenFiles.after(preview);
    String certainty =
        (before.exact() && after.exact() ? Certainty.EXACT : Certainty.ESTIMATED).label();
    moved.show(
        "Largest file, in rows",
        Units.compact((double) before.largestRows()),
        Units.compact((double) after.largestRows()),
        certainty);
    cost.show(
        "Files",
        Units.compact((double) before.count()),
        Units.compact((double) after.count()),
        preview.profile().distinctKeys() == 0
            ? "Of the listed keys only"
            : certainty
                + ", "
                + Units.compact(preview.after().total() / (double) Math.max(1, after.count()))
                + " rows on average");
  }

  private void showCost(Preview preview) {
    Job job = preview.job();
    FixPlan plan = preview.plan();
    String title = "Cost on the other side";
    if (!job.operation().hasOtherSide()) {
      boolean twoSteps = plan.uses(Fix.SALT) && job.operation() != Operation.REPARTITION;
      cost.show(
          "Extra shuffles",
          "",
          twoSteps ? "One" : "None",
          twoSteps ? "Of the salts' partial results" : "No step is added");
    } else if (plan.uses(Fix.BROADCAST)) {
      cost.show(
          title,
          "",
          job.other().bytes() == 0 ? "All of it" : Units.bytes((double) job.other().bytes()),
          "Held by every executor");
    } else if (plan.uses(Fix.SALT)) {
      OptionalLong copies = preview.copiedRows();
      String figure =
          copies.isEmpty()
              ? Units.times(plan.salting().salt().count()) + " its rows"
              : copies.getAsLong() == 0
                  ? "None"
                  : "+"
                      + (copies.getAsLong() < 10_000
                          ? Units.counted(copies.getAsLong(), "row")
                          : Units.compact((double) copies.getAsLong()) + " rows");
      boolean onlyNulls =
          !plan.salting().allKeys()
              && !job.operation().nullsMatch()
              && plan.salting().keys().stream().allMatch(KeyValue::hasNull);
      cost.show(
          title,
          "",
          figure,
          onlyNulls
              ? "Nulls need no copies"
              : job.other().source() == null ? "If it has one row a key" : "A copy per extra salt");
    } else if (plan.uses(Fix.SPLIT_KEYS) && !plan.split().values().isEmpty()) {
      long matches = plan.split().values().stream().mapToLong(job.other()::rowsMatching).sum();
      cost.show(
          title,
          "",
          Units.counted(matches, "row"),
          job.other().source() == null ? "Broadcast, if one row a key" : "Broadcast");
    } else {
      cost.show(
          title,
          "",
          plan.uses(Fix.AQE) ? "Rereads" : "None",
          plan.uses(Fix.AQE) ? "Once for each piece of a split" : "It is left as it is");
    }
  }

  private static final class Tile extends VBox {
    static final PseudoClass HOT = PseudoClass.getPseudoClass("hot");

    private final Label title = Nodes.label("", "muted");
    private final Label before = Nodes.label("", "figure");
    private final Label arrow = Nodes.label("→", "figure");
    private final Label after = Nodes.label("", "figure");
    private final Label note = Nodes.label("", "muted");

    Tile(String id) {
      getStyleClass().addAll("panel", "tile");
      after.setId("tile-" + id);
      getChildren().addAll(title, Nodes.row(before, arrow, after), note);
    }

    /** With no figure before, or the same one, only the figure after shows. */
    void show(String titleText, String beforeText, String afterText, String noteText) {
      title.setText(titleText);
      before.setText(beforeText);
      after.setText(afterText);
      note.setText(noteText);
      boolean changes = !beforeText.isEmpty() && !beforeText.equals(afterText);
      Nodes.show(before, changes);
      Nodes.show(arrow, changes);
    }
  }
}
