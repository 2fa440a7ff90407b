package skewlab.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import javafx.scene.Node;
import javafx.scene.control.TextArea;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import skewlab.spark.SharedSpark;

/** Clicks from data to a salted preview, on real Spark. */
class DataToPreviewTest {
  static final String ORDERS =
      "SELECT id, CASE WHEN id % 10 < 3 THEN NULL WHEN id % 10 = 3 THEN 'whale' ELSE concat('c', id"
          + " % 5003) END AS customer FROM range(0, 40000, 1, 4)";

  private Window window;

  @BeforeEach
  void open() throws Exception {
    window = new Window();
    window.click("Keys");
  }

  @AfterEach
  void close() throws Exception {
    window.close();
  }

  @Test
  void aScannedTableGivesAPreviewThatSparkConfirms(@TempDir Path folder) {
    window.enter(
        "#data-path", SharedSpark.writeParquet(folder.resolve("orders"), ORDERS).toString());
    window.shown("#first-rows");
    window.clickOn(window.from(window.shown(".column-list")).lookup("customer").<Node>query());
    window.click("#scan");
    window.awaitText("#keys-headline", "NULL holds 30% of the rows, and whale holds 10%");

    window.click("#keys-to-lab");
    window.awaitText("#certainty", "Exact");
    String at32 = window.awaitText("#lab-headline", "falls from 12,");
    window.drag(window.shown("#salts-slider .thumb")).dropBy(70, 0);

    assertThat(window.awaitText("#lab-headline", "falls from 12,")).isNotEqualTo(at32);
    window.awaitText("#certainty", "Exact");

    window.enter("#salts-field", "7");
    window.click("#check");
    window.awaitText("#check-verdict", "the same 40,000 rows");
    window.awaitText("#check-details", "row for row");
    window.click("#copy-code");

    assertThat(window.desktop.copied).contains("pmod(xxhash64(id), 7)", "'whale'");
  }

  @Test
  void badSqlIsExplainedInPlaceAndTheNextTryWorks() {
    window.click("SQL");
    window.enter("#sql", "SELECT nothing FROM range(5)");
    window.click("#run-sql");
    window.awaitText(".problem", "`nothing` cannot be resolved");

    assertThat(((TextArea) window.shown("#sql")).getText())
        .isEqualTo("SELECT nothing FROM range(5)");

    window.enter("#sql", ORDERS);
    window.click("#run-sql");
    window.enter("#key-expression", "lower(client)");
    window.awaitText(".problem", "`client` cannot be resolved");
    window.enter("#key-expression", "upper(customer)");
    window.awaitText("#keys-headline", "WHALE holds 10%");

    assertThat(window.shows(".problem")).isFalse();
  }

  @Test
  void codeThatChangesTheResultNeedsADeliberateClick() {
    pasteCounts();
    window.click("#fix-drop-nulls");
    window.awaitText("#tile-result", "Changes");

    assertThat(window.shows("#code")).isFalse();
    assertThat(window.shown("#copy-code").isDisabled()).isTrue();

    window.click("#show-code");
    window.click("#copy-code");

    assertThat(window.desktop.copied).contains("# This changes the result");
  }

  @Test
  void theRecommendationIsPinnedBesideAnotherPlan() {
    pasteCounts();
    window.click("#pin");
    window.awaitText("#recommendation", "Let AQE split");
    window.click("#apply-recommendation");
    window.awaitText("#apply-recommendation", "Applied");
    window.click("#pin");

    assertThat(window.awaitText("#pinned", "Let AQE split"))
        .contains("Salt NULL and whale 32 ways");
  }

  private void pasteCounts() {
    window.click("Notebook or paste");
    window.enter("#counts", "customer,count\nNULL,300000000\nwhale,50000000");
    window.enter("#total-rows", "1 B");
    window.click("#keys-to-lab");
    window.awaitText("#certainty", "Estimated");
  }
}
