package skewlab.ui.common;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.TextArea;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * An activity in place: its step, progress and Cancel while it runs, and its problem if it fails.
 */
public final class ActivityView extends VBox {
  public ActivityView(Activity activity) {
    this(activity, activity.runningProperty());
  }

  /** For work whose progress shows elsewhere. */
  public static ActivityView problemsOf(Activity activity) {
    return new ActivityView(activity, new SimpleBooleanProperty(false));
  }

  private ActivityView(Activity activity, BooleanExpression progressShown) {
    Label step = Nodes.label("", "muted");
    step.textProperty().bind(activity.stepProperty());
    ProgressBar bar = Nodes.styled(new ProgressBar(), Styles.SMALL);
    // An indeterminate bar animates even while hidden.
    bar.progressProperty()
        .bind(Bindings.when(progressShown).then(activity.fractionProperty()).otherwise(0));
    bar.setMaxWidth(Double.MAX_VALUE);
    VBox progress = Nodes.column(step, bar);
    HBox.setHgrow(progress, Priority.ALWAYS);
    HBox running =
        Nodes.styled(
            Nodes.row(progress, Nodes.button("Cancel", activity::cancel, Styles.SMALL)),
            "panel",
            "activity");

    VBox failed = new VBox();
    activity
        .problemProperty()
        .subscribe(
            problem ->
                failed
                    .getChildren()
                    .setAll(problem == null ? List.of() : List.of(notice(problem))));
    getChildren().addAll(Nodes.shownWhile(progressShown, running), failed);
    Nodes.shownWhile(progressShown.or(activity.problemProperty().isNotNull()), this);
  }

  private static Node notice(Problem problem) {
    Label message = Nodes.paragraph(problem.message(), "problem-message");
    message.setGraphic(new FontIcon(Feather.ALERT_CIRCLE));
    VBox notice = Nodes.styled(Nodes.column(message), "problem");
    if (!problem.details().isEmpty()) {
      TextArea details = Nodes.readOnly("Details", problem.details());
      Nodes.show(details, false);
      notice
          .getChildren()
          .addAll(Nodes.link("Details", () -> Nodes.show(details, !details.isVisible())), details);
    }
    return notice;
  }
}
