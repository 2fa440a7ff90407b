package skewlab.ui.learn;

import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import skewlab.learn.Step;
import skewlab.ui.common.ActivityView;
import skewlab.ui.common.FigureTiles;
import skewlab.ui.common.Nodes;

/** A step's words at the left, and its figures, pictures and controls at the right. */
final class StepView extends HBox {
  private static final PseudoClass COMPUTING = PseudoClass.getPseudoClass("computing");
  private static final PseudoClass SOLVED = PseudoClass.getPseudoClass("solved");

  private final FigureTiles tiles = new FigureTiles();
  private final Label notice =
      Nodes.withId("notice", Nodes.styled(Nodes.caution(""), "small-print"));
  private final Label standing = Nodes.withId("standing", Nodes.paragraph("", "standing"));
  private final List<PictureCard> cards;

  StepView(StepViewModel model) {
    getStyleClass().add("step-view");
    Step step = model.step;
    cards = step.views().stream().map(view -> new PictureCard()).toList();
    VBox words = Nodes.styled(new VBox(new StoryView(model)), "panel", "words");
    VBox results =
        Nodes.styled(new VBox(ActivityView.problemsOf(model.computing), tiles), "results");
    results.getChildren().addAll(cards);
    results.getChildren().add(notice);
    Nodes.show(notice, false);
    Nodes.show(standing, false);
    cards.forEach(card -> VBox.setVgrow(card, Priority.ALWAYS));
    if (step.isOpenEnded()) {
      words.getChildren().addAll(new ControlsView(model), standing);
    } else if (!step.controls().all().isEmpty()) {
      results.getChildren().add(Nodes.styled(new ControlsView(model), "panel"));
    }
    words.setMinHeight(USE_PREF_SIZE);
    ScrollPane scrollingResults = Nodes.scrolling(results);
    HBox.setHgrow(scrollingResults, Priority.ALWAYS);
    getChildren().addAll(Nodes.styled(Nodes.scrolling(words), "words-pane"), scrollingResults);
    model.outcome.subscribe(
        outcome -> {
          cards.forEach(card -> card.setVisible(outcome != null));
          if (outcome != null) {
            show(outcome, model.phase.get() != StepViewModel.Phase.PREDICT);
          }
        });
    model
        .computing
        .runningProperty()
        .subscribe(running -> results.pseudoClassStateChanged(COMPUTING, running));
  }

  private void show(StepViewModel.Outcome outcome, boolean mayPlay) {
    tiles.show(outcome.tiles());
    Nodes.show(tiles, !outcome.tiles().isEmpty());
    for (int i = 0; i < cards.size(); i++) {
      cards.get(i).show(outcome.pictures().get(i), mayPlay && i == 0);
    }
    notice.setText(outcome.notice());
    Nodes.show(notice, !outcome.notice().isEmpty());
    Nodes.show(standing, outcome.standing().isPresent());
    outcome
        .standing()
        .ifPresent(
            judged -> {
              standing.setText(judged.text());
              standing.pseudoClassStateChanged(SOLVED, judged.solved());
            });
  }
}
