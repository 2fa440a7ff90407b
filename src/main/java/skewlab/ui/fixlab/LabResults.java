package skewlab.ui.fixlab;

import static java.util.stream.Collectors.joining;

import atlantafx.base.theme.Styles;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import skewlab.fixes.Figure;
import skewlab.fixes.Preview;
import skewlab.fixes.PreviewText;
import skewlab.fixes.SaltHealth;
import skewlab.ui.common.ActivityView;
import skewlab.ui.common.Desktop;
import skewlab.ui.common.FigureTiles;
import skewlab.ui.common.Nodes;
import skewlab.ui.common.WrappingRow;

/** The lab's page: the headline, the figures, before and after, the salt curve and the code. */
final class LabResults extends VBox {
  private final FixLabViewModel model;
  private final Label headline = Nodes.withId("lab-headline", Nodes.paragraph("", "headline"));
  private final Label fixes = Nodes.paragraph("", "muted");
  private final Label certainty =
      Nodes.withId("certainty", Nodes.unshrinkable(Nodes.label("", "badge")));
  private final Hyperlink countExactly;
  private final Label assumptions =
      Nodes.withId("assumptions", Nodes.paragraph("", "muted", "reason"));
  private final Label saltWarning = Nodes.withId("salt-warning", Nodes.caution(""));

  LabResults(FixLabViewModel model, Desktop desktop, FixLabScreen.Exits exits) {
    this.model = model;
    getStyleClass().addAll("page", "lab-results");
    countExactly =
        Nodes.link(
            model.scenario.isOnCluster() ? "Count exactly on the cluster" : "Count exactly",
            model::countExactly);
    Label countingStep = Nodes.label("", "muted");
    countingStep.textProperty().bind(model.counting.stepProperty());
    HBox counting =
        Nodes.shownWhile(
            model.counting.runningProperty(),
            Nodes.row(countingStep, Nodes.link("Cancel", model.counting::cancel)));
    VBox titles = Nodes.column(headline, Nodes.row(fixes, certainty, counting, countExactly));

    Button action =
        model.scenario.data() != null
            ? Nodes.withId(
                "check", Nodes.button("Check with Spark", model::checkWithSpark, Styles.ACCENT))
            : Nodes.withId(
                "lab-to-keys",
                Nodes.button(
                    model.scenario.profile().origin().isCounted()
                        ? "Open the data →"
                        : "Make it exact →",
                    () -> exits.toConfirm().accept(model.realState().scenario()),
                    Styles.ACCENT));

    Nodes.show(action, !model.scenario.isOnCluster());
    Button pin = Nodes.withId("pin", Nodes.button("Pin to compare", model::pin));
    Runnable showPin =
        () -> {
          pin.setDisable(model.pins.has(model.preview.get()));
          pin.setText(model.pins.has(model.preview.get()) ? "Pinned below" : "Pin to compare");
        };
    model.pins.all.subscribe(showPin);
    FigureTiles tiles = new FigureTiles();
    BeforeAndAfter charts = new BeforeAndAfter();
    SaltCurveCard curve = new SaltCurveCard(model);
    CodeCard code = new CodeCard(desktop, model.language);
    HBox bottom = Nodes.styled(new WrappingRow(curve, code), "even-row", "lab-bottom");
    HBox.setHgrow(code, Priority.ALWAYS);
    VBox.setVgrow(charts, Priority.ALWAYS);
    bottom.setFillHeight(false);
    bottom.setMinHeight(USE_PREF_SIZE);
    getChildren()
        .addAll(
            Nodes.wrappingRow(Nodes.styled(titles, "titles"), Nodes.row(pin, action)),
            new RecommendationBar(model),
            ActivityView.problemsOf(model.counting),
            new ActivityView(model.checking),
            new CheckOutcome(model.check),
            tiles,
            saltWarning,
            charts,
            assumptions,
            new PinnedPlans(model),
            bottom);

    Runnable showCharts = () -> charts.show(model.preview.get(), model.check.get());
    model.check.subscribe(showCharts);
    model.counting.runningProperty().subscribe(this::offerCounting);
    model.preview.subscribe(
        preview -> {
          showHeader(preview);
          showPin.run();
          tiles.show(Figure.allOf(preview));
          showCharts.run();
          curve.show(preview);
          code.show(preview);
        });
  }

  private void showHeader(Preview preview) {
    headline.setText(PreviewText.headline(preview));
    fixes.setText(PreviewText.fixes(preview));
    certainty.setText(preview.certainty().label());
    offerCounting();
    showIfAny(saltWarning, SaltHealth.columnWarning(preview).orElse(""));
    showIfAny(
        assumptions,
        Stream.concat(
                (model.scenario.data() == null || model.scenario.isOnCluster()
                        ? preview.assumptions()
                        : preview.lastingAssumptions())
                    .stream(),
                model.scenario.cautions().stream())
            .collect(joining(" ")));
  }

  private void offerCounting() {
    Nodes.show(
        countExactly,
        model.scenario.data() != null
            && !model.preview.get().needs().isEmpty()
            && !model.counting.runningProperty().get());
  }

  private static void showIfAny(Label label, String text) {
    label.setText(text);
    Nodes.show(label, !text.isEmpty());
  }
}
