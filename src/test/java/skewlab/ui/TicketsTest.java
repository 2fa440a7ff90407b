package skewlab.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import skewlab.eventlog.Logs;

/**
 * Clicks through what leaves the window: pictures, reports, comparisons and the saved
 * investigation.
 */
class TicketsTest {
  @TempDir Path folder;
  private Window window;

  @BeforeEach
  void open() throws Exception {
    window = new Window();
    window.openLog(Logs.path("causes/null-left-join"));
    window.awaitText("#headline", "69× the median");
  }

  @AfterEach
  void close() throws Exception {
    window.close();
  }

  @Test
  void oneKeystrokeCopiesAPicture() throws IOException {
    window.push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.C);
    window.awaitText("#ticket-notice", "on the clipboard");

    assertThat(ImageIO.read(new ByteArrayInputStream(window.desktop.picture)).getWidth())
        .isEqualTo(1400);
  }

  @Test
  void anExportIsWhatItsPreviewShowsAlsoWithValuesHidden() throws IOException {
    window.push(KeyCode.SHORTCUT, KeyCode.E);
    window.click("Markdown");
    window.enter("#export-caption", "Since Monday");
    window.awaitText("#export-preview", "nightly-orders");
    window.click("#export-hide");
    window.awaitText("#export-preview", "app-");
    window.desktop.chosen = folder.resolve("ticket.md");
    window.click("#export-save");
    window.awaitText("#export-outcome", "Saved");

    assertThat(Files.readString(window.desktop.chosen))
        .isEqualTo(((TextArea) window.shown(".export-text")).getText())
        .contains("Since Monday", "NULL")
        .doesNotContain("nightly");
    assertThat(window.awaitText(".sidebar", "")).doesNotContain("nightly");
  }

  @Test
  void aScanWithValuesHiddenIsStillExact() {
    window.push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.H);
    scanOrders();

    assertThat(window.awaitText(".root", "value-")).doesNotContain("whale");

    window.click("#show-values");

    window.awaitText("#code", "whale");
    window.awaitText("#certainty", "Exact");
  }

  @Test
  void theSampleShowsAFixThatWorked() {
    window.click("Compare");
    window.click("#compare-sample");

    assertThat(window.awaitText("#compare-headline", "skew is gone")).isNotBlank();
  }

  @Test
  void aColleagueOpensTheInvestigationAndTheSlidersWork() throws Exception {
    window.click("Compare");
    window.click("#before-open-log");
    window.desktop.chosen = Logs.path("causes/aqe-split");
    window.click("#after-file");
    window.awaitText("#compare-headline", "skew is gone");
    window.awaitText("#changes", "spark.sql.adaptive.enabled");
    scanOrders();
    window.click("#pin");
    window.push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.N);
    window.enter("#notes", "Guests have no customer id.\nZürich is next.");
    Path file = folder.resolve("orders.skewlab");
    window.desktop.chosen = file;
    window.requestClose();
    window.click("Save");
    window.awaitClosed();

    window.close();

    window = new Window();
    window.openLog(file);
    window.awaitText("#headline", "69× the median");
    window.awaitText("#notes", "Zürich is next");
    window.click("Compare");
    window.awaitText("#compare-headline", "skew is gone");
    window.click("Fix lab");
    String at32 = window.awaitText("#lab-headline", "falls");
    window.enter("#salts-field", "128");

    assertThat(window.awaitText("#lab-headline", "falls")).isNotEqualTo(at32);
    window.awaitText("#certainty", "Exact");
    window.awaitText("#pinned", "32 ways");
  }

  @Test
  void aSavedProfileShowsTheKeyThatAppearedSince() {
    window.click("Keys");
    window.click("Notebook or paste");
    window.enter("#counts", "k,count,pct\nNULL,300,30\na,1,0.1");
    window.click("#read-counts");
    window.desktop.chosen = folder.resolve("monday.json");
    window.click("#save-profile");
    window.enter("#counts", "k,count,pct\nNULL,300,30\nDEFAULT,120,12");
    window.click("#read-counts");
    window.awaitText("#keys-headline", "DEFAULT");
    window.click("#keys-to-compare");
    window.click("#before-file");

    assertThat(window.awaitText("#drift-headline", "DEFAULT"))
        .isEqualTo("DEFAULT is a new hot key, with 12% of the rows");
  }

  private void scanOrders() {
    window.click("Keys");
    window.click("SQL");
    window.enter("#sql", DataToPreviewTest.ORDERS);
    window.click("#run-sql");
    window.enter("#key-expression", "customer");
    window.click("#keys-to-lab");
    window.awaitText("#certainty", "Exact");
  }
}
