package skewlab.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.UUID;
import javafx.application.Platform;
import org.junit.jupiter.api.Test;
import skewlab.base.ErrorLog;

class ErrorDialogTest {
  @Test
  void anErrorOnAnyThreadIsLoggedAndShownWithDetailsToCopy() throws Exception {
    String onUi = "ui " + UUID.randomUUID();
    String meanwhile = "meanwhile " + UUID.randomUUID();
    String inBackground = "background " + UUID.randomUUID();
    try (Window window = new Window()) {
      Thread.UncaughtExceptionHandler usual = Thread.getDefaultUncaughtExceptionHandler();
      Thread.setDefaultUncaughtExceptionHandler(new ErrorDialog(window.stage(), window.desktop));
      try {
        Platform.runLater(fault(onUi));
        window.awaitText(".dialog-pane", onUi);
        Thread second = new Thread(fault(meanwhile));
        second.start();
        second.join();
        window.click("Copy the details");
        assertThat(window.desktop.copied).contains(onUi, "at skewlab.ui.", "errors.log");
        window.click("Close");

        new Thread(fault(inBackground)).start();
        window.awaitText(".dialog-pane", inBackground);
        window.click("Close");
      } finally {
        Thread.setDefaultUncaughtExceptionHandler(usual);
      }
    }
    assertThat(ErrorLog.file()).content().contains(onUi, meanwhile, inBackground);
  }

  private static Runnable fault(String message) {
    return () -> {
      throw new IllegalStateException(message);
    };
  }
}
