package skewlab.ui.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import skewlab.base.Certainty;
import skewlab.ui.common.Threads;

class LearnViewModelTest {
  private final LearnViewModel model = new LearnViewModel(Threads.ON_THE_SPOT);

  @Test
  void theChartStaysCoveredUntilThePredictionIsMade() {
    StepViewModel step = step(5, 0);
    assertThat(step.outcome.get().pictures().get(0).headline()).isEqualTo("Predict first");
    assertThat(step.outcome.get().tiles()).isEmpty();
    assertThat(step.outcome.get().lab()).isEmpty();

    step.predict(0);

    assertThat(step.outcome.get().pictures().get(0).headline()).contains("31,351");
    assertThat(step.phase.get()).isEqualTo(StepViewModel.Phase.EXPLAIN);
  }

  @Test
  void theExplanationWaitsForTheMoveThatWasAskedFor() {
    StepViewModel step = step(5, 2);
    step.predict(0);

    step.choose(0, 1);
    assertThat(step.phase.get()).isEqualTo(StepViewModel.Phase.TRY);
    assertThat(step.outcome.get().notice()).contains("they would be lost");

    step.choose(0, 2);
    assertThat(step.phase.get()).isEqualTo(StepViewModel.Phase.EXPLAIN);
    assertThat(step.outcome.get().code().orElseThrow()).contains(".union(");
  }

  @Test
  void resetUndoesTheStepAndThenTheLesson() {
    StepViewModel step = step(1, 1);
    LessonViewModel lesson = model.lesson.get();
    model.next();
    model.next();
    assertThat(step.choices.get()).isNotEqualTo(step.step.controls().startingChoices());

    model.reset();
    assertThat(lesson.page.get()).isSameAs(step);
    assertThat(step.choices.get()).isEqualTo(step.step.controls().startingChoices());
    assertThat(step.phase.get()).isEqualTo(StepViewModel.Phase.PREDICT);

    model.reset();
    assertThat(lesson.page.get()).isSameAs(lesson.pages.get(0));
  }

  @Test
  void onlyAFirstAnswerScores() {
    step(1, 0);
    LessonViewModel lesson = model.lesson.get();
    List<CheckViewModel> checks =
        lesson.pages.stream()
            .filter(CheckViewModel.class::isInstance)
            .map(CheckViewModel.class::cast)
            .toList();
    assertThat(lesson.score()).isEmpty();

    checks.get(0).choose(0);
    checks.forEach(check -> check.choose(check.question.rightAnswer()));

    assertThat(lesson.score()).contains("1 of 2");
  }

  @Test
  void theSandboxIsExactUpToItsCountedRowsAndEstimatedBeyond() {
    model.open(model.sandbox);
    StepViewModel step = (StepViewModel) model.lesson.get().page.get();
    assertThat(step.outcome.get().pictures().get(0).certainty()).isEqualTo(Certainty.EXACT);

    assertThat(model.lesson.get().isFreePlay()).isTrue();

    step.choose(0, 6);

    assertThat(step.outcome.get().pictures().get(0).certainty()).isEqualTo(Certainty.ESTIMATED);
    assertThat(step.outcome.get().lab().orElseThrow().scenario().job().size().rows())
        .isEqualTo(1_000_000_000L);
  }

  private StepViewModel step(int lessonNumber, int index) {
    model.open(model.course.get(lessonNumber - 1));
    LessonViewModel lesson = model.lesson.get();
    lesson.turnTo(lesson.pages.get(index));
    return (StepViewModel) lesson.page.get();
  }
}
