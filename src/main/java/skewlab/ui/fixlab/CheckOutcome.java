package skewlab.ui.fixlab;

import java.util.Arrays;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import skewlab.base.Units;
import skewlab.fixes.Balance;
import skewlab.recipes.SparkCheck;
import skewlab.recipes.Trial;
import skewlab.ui.common.Nodes;

/** What Spark found when it ran the operation both ways. */
final class CheckOutcome extends VBox {
  CheckOutcome(ObservableValue<@Nullable SparkCheck> latest) {
    getStyleClass().addAll("panel", "check-outcome");
    latest.subscribe(
        check -> {
          Nodes.show(this, check != null);
          getChildren().setAll(check == null ? List.of() : lines(check));
        });
  }

  private static List<Node> lines(SparkCheck check) {
    Trial.Run original = check.outcome().original();
    Trial.Run fixed = check.outcome().fixed();
    boolean same = check.outcome().sameResult();
    Label verdict =
        Nodes.withId(
            "check-verdict",
            Nodes.paragraph(
                same
                    ? "Spark got the same "
                        + Units.counted(fixed.resultRows(), "row")
                        + " both ways"
                    : "The results differ: "
                        + Units.counted(original.resultRows(), "row")
                        + " before, "
                        + Units.whole(fixed.resultRows())
                        + " after",
                "card-title",
                same ? "same" : "different"));
    verdict.setGraphic(new FontIcon(same ? Feather.CHECK_CIRCLE : Feather.ALERT_CIRCLE));
    long[] real = check.realRows();
    Balance predicted = check.predicted().after();
    String partitions =
        check.matchesRowForRow()
            ? "Its partitions match the preview row for row."
            : "Its largest of %s had %s, against %s in the largest of %s predicted."
                .formatted(
                    Units.counted(real.length, "task"),
                    Units.counted(Arrays.stream(real).max().orElse(0), "row"),
                    Units.whole(predicted.largest()),
                    Units.whole(predicted.rows().length));
    String times =
        "Measured once each on this computer: %s before, %s after. Skew costs less on its few cores than on a cluster."
            .formatted(
                Units.duration((double) original.millis()),
                Units.duration((double) fixed.millis()));
    return List.of(
        verdict,
        Nodes.withId(
            "check-details",
            Nodes.paragraph(
                partitions + " " + times + " " + String.join(" ", check.notes()), "muted")));
  }
}
