package skewlab.ui;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.scene.control.Alert;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.stage.Stage;
import skewlab.base.ErrorLog;
import skewlab.ui.common.Desktop;
import skewlab.ui.common.Nodes;
import skewlab.ui.common.Problem;

/**
 * Shows an error that nothing else caught, with details to copy. A fault may repeat in every frame,
 * so while one shows, others are only logged, and repeats not even that.
 */
final class ErrorDialog implements Thread.UncaughtExceptionHandler {
  private static final ButtonType COPY =
      new ButtonType("Copy the details", ButtonBar.ButtonData.LEFT);

  private final Stage owner;
  private final Desktop desktop;
  private final AtomicBoolean showing = new AtomicBoolean();
  private final AtomicReference<String> latest = new AtomicReference<>("");

  ErrorDialog(Stage owner) {
    this(owner, new WindowDesktop(owner));
  }

  ErrorDialog(Stage owner, Desktop desktop) {
    this.owner = owner;
    this.desktop = desktop;
  }

  @Override
  public void uncaughtException(Thread thread, Throwable failure) {
    boolean repeat = failure.toString().equals(latest.getAndSet(failure.toString()));
    if (showing.compareAndSet(false, true)) {
      Problem problem = Problem.of(failure);
      Platform.runLater(() -> show(problem));
    } else if (!repeat) {
      ErrorLog.record(failure);
    }
  }

  private void show(Problem problem) {
    Alert alert = new Alert(Alert.AlertType.ERROR, problem.message(), ButtonType.CLOSE);
    if (owner.getScene() != null) {
      alert.initOwner(owner);
    }
    alert.getDialogPane().getStyleClass().add("error-dialog");
    alert.setTitle("Skewlab");
    alert.setHeaderText("Skewlab ran into a problem");
    if (!problem.details().isEmpty()) {
      alert.getDialogPane().setExpandableContent(Nodes.readOnly("Details", problem.details()));
      alert.getButtonTypes().add(COPY);
      Button copy = (Button) alert.getDialogPane().lookupButton(COPY);
      copy.addEventFilter(
          ActionEvent.ACTION,
          event -> {
            // Or the dialog would close.
            event.consume();
            desktop.copy(problem.details());
            copy.setText("Copied");
          });
    }
    alert.setOnHidden(event -> showing.set(false));
    alert.show();
  }
}
