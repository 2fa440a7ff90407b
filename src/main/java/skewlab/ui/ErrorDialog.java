package skewlab.ui;

import java.util.concurrent.atomic.AtomicBoolean;
import javafx.application.Platform;
import javafx.scene.control.Alert;
import javafx.scene.control.TextArea;
import javafx.stage.Stage;
import skewlab.ui.common.Problem;

/**
 * Shows an error that nothing else caught, with details to copy. One at a time, as a fault may
 * repeat in every frame.
 */
final class ErrorDialog implements Thread.UncaughtExceptionHandler {
  private final Stage owner;
  private final AtomicBoolean showing = new AtomicBoolean();

  ErrorDialog(Stage owner) {
    this.owner = owner;
  }

  @Override
  public void uncaughtException(Thread thread, Throwable failure) {
    if (showing.compareAndSet(false, true)) {
      Problem problem = Problem.of(failure);
      Platform.runLater(
          () -> {
            Alert alert = new Alert(Alert.AlertType.ERROR, problem.message());
            if (owner.getScene() != null) {
              alert.initOwner(owner);
            }
            alert.setTitle("Skewlab");
            alert.setHeaderText("Skewlab ran into a problem");
            if (!problem.details().isEmpty()) {
              TextArea details = new TextArea(problem.details());
              details.setEditable(false);
              alert.getDialogPane().setExpandableContent(details);
            }
            alert.setOnHidden(event -> showing.set(false));
            alert.show();
          });
    }
  }
}
