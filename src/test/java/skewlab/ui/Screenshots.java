package skewlab.ui;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Remakes the README's pictures from the sample: {@code mvn test -Dtest=Screenshots}. */
class Screenshots {
  private static final Path FOLDER = Path.of("docs/images");

  @Test
  void fromTheSample() throws Exception {
    Files.createDirectories(FOLDER);
    try (Window window = new Window()) {
      window.click("Try the sample");
      window.awaitText("#headline", "the median");
      window.photograph(FOLDER.resolve("diagnose.png"));

      window.click("#try-fixes");
      window.click("#lab-to-keys");
      window.click("#keys-to-lab");
      window.awaitText("#certainty", "Exact");
      window.shown("A copy per extra salt");
      window.enter("#salts-field", "192");
      window.awaitText("#apply-recommendation", "Apply");
      window.photograph(FOLDER.resolve("fix-lab.png"));
    }
  }
}
