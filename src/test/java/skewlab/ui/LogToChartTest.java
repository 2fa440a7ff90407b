package skewlab.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import skewlab.chart.Area;
import skewlab.eventlog.Logs;
import skewlab.ui.common.ChartView;

/** Clicks through the real window, from its first screen to a stage's charts. */
class LogToChartTest {
  private static final List<String> CHARTS =
      List.of("#sizes", "#durations", "#scatter", "#timeline");

  private Window window;

  @BeforeEach
  void open() throws Exception {
    window = new Window();
  }

  @AfterEach
  void close() throws Exception {
    window.close();
  }

  @Test
  void aTaskThatIsSelectedInOnePlaceIsSelectedEverywhere() {
    window.click("#sample-log");
    window.awaitText("#headline", "One task read 83× the median");
    window.click("Tasks");
    window.awaitText("#tasks", "Duration");

    window.clickOn(markOf("#sizes", 42));

    assertThat(window.awaitText("#sizes", "Partition 42 on executor")).contains("31 MiB");
    assertSelectedEverywhere(42);

    window.click("#tasks");
    TableView<?> table = (TableView<?>) window.shown("#tasks");
    int partition =
        Integer.parseInt(
            (String)
                table
                    .getColumns()
                    .get(0)
                    .getCellData(table.getSelectionModel().getSelectedIndex()));

    assertThat(partition).isNotEqualTo(42);
    assertSelectedEverywhere(partition);

    window.click("Key");
    window.enter(".key-value", "NULL");
    window.awaitText("#key-landing", "which is hot");
  }

  @Test
  void aBadFileIsExplainedInPlaceAndTheNextOneOpens() {
    window.desktop.chosen = Path.of("pom.xml");
    window.click("Open a file…");
    window.awaitText(".problem", "pom.xml is not a Spark event log");

    window.desktop.chosen = Logs.path("causes/stuck");
    window.click("Open a file…");

    assertThat(window.awaitText("#headline", "unfinished"))
        .isEqualTo("The unfinished task holds 77 MiB, 69× the median");
    assertThat(window.shows(".problem")).isFalse();
    assertThat(window.awaitText("#stages", "Join on customer_id"))
        .contains("Unfinished at 199 of 200 tasks");
  }

  private Point2D markOf(String query, int item) {
    ChartView chart = (ChartView) window.shown(query);
    Area mark = chart.drawing().orElseThrow().picker().markOf(item).orElseThrow();
    return chart.localToScreen(mark.centreX(), mark.top() + mark.height() / 2);
  }

  private void assertSelectedEverywhere(int partition) {
    TableView<?> table = (TableView<?>) window.shown("#tasks");
    assertThat(table.getColumns().get(0).getCellData(table.getSelectionModel().getSelectedIndex()))
        .isEqualTo(String.valueOf(partition));
    assertThat(CHARTS).allMatch(chart -> window.shows(chart + " .selection-outline"));
    // The timeline alone is in order of launch.
    assertThat(CHARTS.subList(0, 3))
        .allMatch(
            chart -> ((ChartView) window.shown(chart)).selectedItemProperty().get() == partition);
  }

  @Test
  void theArrowsStepThroughAChartsMarks() {
    window.openLog(Logs.path("causes/null-left-join"));
    window.awaitText("#headline", "the median");
    Node chart = window.shown("#sizes");
    window.interact(chart::requestFocus);

    window.type(KeyCode.RIGHT, 3).type(KeyCode.LEFT);

    assertThat(window.awaitText("#sizes", "on executor")).startsWith("Partition 1 ");
    assertThat(window.shows("#timeline .selection-outline")).isTrue();
  }
}
