package skewlab.ui.diagnose;

import atlantafx.base.theme.Styles;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.TextArea;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import skewlab.base.Units;
import skewlab.chart.LabelledBars;
import skewlab.chart.Panel;
import skewlab.chart.Role;
import skewlab.diagnosis.PastedSummary;
import skewlab.diagnosis.SummaryMetric;
import skewlab.diagnosis.Verdict;
import skewlab.run.Quantiles;
import skewlab.ui.common.ChartCard;
import skewlab.ui.common.Heading;
import skewlab.ui.common.Nodes;

/** The box for a table from a stage's page, and what a summary in it says. */
final class PasteView extends VBox {
  PasteView(LogOpener opener) {
    getStyleClass().add("stack");
    TextArea text = Nodes.withId("pasted", Nodes.textArea("The table from the Spark UI", "mono"));
    text.textProperty().bindBidirectional(opener.pasted);
    text.setPrefRowCount(7);
    text.setMinHeight(USE_PREF_SIZE);
    VBox form =
        Nodes.styled(
            new VBox(
                Nodes.label("Paste a table from the Spark UI", "headline"),
                Nodes.paragraph(
                    "Open the slow stage's page in your browser, select all of it, and copy. Or"
                        + " copy just its Summary Metrics, or its task table with the header and"
                        + " all entries shown. Nothing leaves this computer.",
                    "muted"),
                text,
                Nodes.row(
                    Nodes.withId(
                        "judge-pasted",
                        Nodes.button("Diagnose", opener::judgePasted, Styles.ACCENT)),
                    Nodes.button("Back", opener::leavePage))),
            "panel",
            "roomy");
    opener.summary.subscribe(
        summary -> {
          getChildren().setAll(form);
          if (summary != null) {
            getChildren()
                .addAll(
                    new Heading(
                        "summary-headline",
                        summary.finding().headline(),
                        summary.finding().verdict().label()
                            + " · from the pasted summary's rounded figures",
                        summary.finding().certainty()),
                    Nodes.withId(
                        "summary-evidence",
                        Nodes.styled(new VBox(DetailsView.evidence(summary.finding())), "panel")),
                    Nodes.evenRow(
                        panels(summary).stream().map(ChartCard::of).toArray(Region[]::new)));
          }
        });
    Platform.runLater(text::requestFocus);
  }

  /** The times, and the sizes if there are any. */
  static List<Panel> panels(PastedSummary summary) {
    Stream<SummaryMetric> size =
        summary.metrics().stream()
            .filter(metric -> metric.name().matches("(Shuffle read|Input) size"))
            .max(Comparator.comparingLong(metric -> metric.quantiles().max()))
            .stream();
    Verdict verdict = summary.finding().verdict();
    return Stream.concat(
            Stream.of(panel(summary.metrics().get(0), verdict.isProblem(), Units::duration)),
            size.map(metric -> panel(metric, verdict.isDataSkew(), Units::bytes)))
        .toList();
  }

  private static Panel panel(SummaryMetric metric, boolean hot, DoubleFunction<String> format) {
    Quantiles q = metric.quantiles();
    List<String> names = List.of("Min", "25th", "Median", "75th", "Max");
    long[] values = {q.min(), q.lowerQuartile(), q.median(), q.upperQuartile(), q.max()};
    List<LabelledBars.Bar> bars =
        IntStream.range(0, values.length)
            .mapToObj(
                i ->
                    new LabelledBars.Bar(
                        names.get(i),
                        values[i],
                        format.apply((double) values[i]),
                        hot && i == values.length - 1 ? Role.HOT : Role.ORDINARY))
            .toList();
    return new Panel(
        metric.name()
            + (q.median() == 0
                ? ": the median is 0"
                : ": the most is " + Units.times((double) q.max() / q.median()) + " the median"),
        "Successful tasks · estimated from rounded figures",
        new LabelledBars(bars),
        i -> bars.get(i).label() + ": " + bars.get(i).text());
  }
}
