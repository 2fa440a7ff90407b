package skewlab.learn;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.data.Percentage.withPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import skewlab.base.Certainty;
import skewlab.chart.Frame;
import skewlab.chart.Role;
import skewlab.chart.Shape;
import skewlab.fixes.Preview;
import skewlab.fixes.StageTime;
import skewlab.shuffle.Schedule;

class CourseTest {
  @Test
  void theCoffeeShopHasTheFiguresThatRealSparkPrints() {
    List<Step> steps = LessonStates.COURSE.get(0).steps();

    assertThat(steps.get(0).prediction().orElseThrow().answers().get(2).text().text())
        .isEqualTo("All 1,000");
    assertThat(steps.get(2).why().text()).contains("417, 70, 483 and 30");
    assertThat(steps.get(3).why().text()).contains("471, 225, 276 and 28");
    assertThat(steps.get(3).why().certainties()).containsExactly(Certainty.EXACT);
  }

  @Test
  void twiceTheCoresEndNoSooner() {
    Schedule few = state("Double the cluster").schedule();
    Schedule many = state("Double the cluster, moved").schedule();

    assertThat(many.cores()).isEqualTo(2 * few.cores());
    assertThat(many.stageMillis()).isEqualTo(few.stageMillis());
    assertThat(few.allButOneMillis()).isLessThan(few.stageMillis() / 2);
  }

  @Test
  void theLogsHaveTheVerdictsThatTheLessonCallsRight() {
    assertThat(LessonStates.of(LessonStates.COURSE.get(2)))
        .extracting(state -> state.bench().read("verdict", state.settings()).text())
        .containsExactly("Hot partition", "Slow executor", "Straggler", "Input skew");
  }

  @Test
  void aLogGivesNothingAwayUntilItIsCalled() {
    LessonStates.State state = LessonStates.of(LessonStates.COURSE.get(2)).get(0);
    Experiment log = state.bench().run(state.settings());

    for (View view : state.step().views()) {
      assertThat(shapes(log.picture(view, false), 1)).noneMatch(shape -> shape.role() == Role.HOT);
      assertThat(shapes(log.picture(view, true), 1)).anyMatch(shape -> shape.role() == Role.HOT);
    }
    assertThat(log.picture(View.TASKS, false).headline()).doesNotContain("Hot partition");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Spark steps in, moved | true | ''",
        "Large, but not large enough, moved | false | under the 256 MiB threshold",
        "Lower the bar, moved | true | ''",
        "A window, moved | false | splits only joins",
        "The wrong side of an outer join, moved | false | cannot split this side"
      })
  void aqeSplitsWhereTheLessonSaysSo(String name, boolean splits, String notice) {
    TableExperiment experiment = state(name);

    assertThat(experiment.preview.after().largest() < experiment.preview.before().largest())
        .isEqualTo(splits);
    assertThat(experiment.notice()).contains(notice);
    assertThat(experiment.notice().isEmpty()).isEqualTo(splits);
  }

  @Test
  void theAnimationsRunFromNothingToTheFinalCounts() {
    Picture rows = state("Add a salt, moved").picture(View.ROWS, true);
    Picture cores = state("Play the stage").picture(View.CORES, true);

    assertThat(texts(rows, 0)).doesNotContain("417");
    assertThat(shapes(rows, 0.5)).anyMatch(Shape.Dot.class::isInstance);
    assertThat(texts(rows, 1)).contains("417", "70", "483", "30");
    assertThat(texts(cores, 0.7)).anyMatch(text -> text.startsWith("199 of 200 tasks done"));
    assertThat(texts(cores, 1)).anyMatch(text -> text.startsWith("200 of 200 tasks done"));
  }

  @Test
  void theFixLabOpensWithTheSameFiguresAndNeedsNoSpark() {
    for (LessonStates.State state :
        LessonStates.all().stream().filter(LessonStates.State::isOfTable).toList()) {
      TableExperiment experiment = state.experiment();
      Experiment.LabVisit visit = experiment.lab().orElseThrow();
      Preview inLab = Preview.of(visit.scenario().profile(), visit.scenario().job(), visit.plan());

      assertThat(inLab.needs()).as(state.name()).isEmpty();
      assertThat(inLab.after().rows())
          .as(state.name())
          .isEqualTo(experiment.preview.after().rows());
      assertThat(inLab.certainty()).as(state.name()).isEqualTo(experiment.preview.certainty());
      StageTime.of(inLab)
          .ifPresent(
              time ->
                  assertThat(time.afterMillis())
                      .as(state.name())
                      .isCloseTo(experiment.schedule().stageMillis(), withPercentage(0.01)));
    }
  }

  @Test
  void everyPositionOfEveryControlDraws() {
    List<Lesson> lessons = new ArrayList<>(LessonStates.COURSE);
    lessons.add(LessonFile.sandbox().read());
    for (Lesson lesson : lessons) {
      for (Step step : lesson.steps()) {
        Controls controls = step.controls();
        for (int control = 0; control < controls.all().size(); control++) {
          for (int option = 0; option < controls.all().get(control).options().size(); option++) {
            List<Integer> choices =
                new ArrayList<>(step.target().orElseGet(controls::startingChoices));
            choices.set(control, option);
            // The sandbox's own million rows would only make this slow.
            Settings settings = controls.settings(choices);
            boolean slow = step.isOpenEnded() && control > 0 && step.challenge().isEmpty();
            Experiment experiment =
                lesson.bench().run(slow ? settings.with(Setting.ROWS, 5000L) : settings);
            for (View view : step.views()) {
              assertThat(shapes(experiment.picture(view, true), 1)).as(step.title()).isNotEmpty();
            }
          }
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "aqe=on broadcast=on more-partitions=on | Not yet",
        "drop-nulls=on salt=hot salts=64 | the result changes",
        "salt=hot salts=8 | Not yet",
        "salt=all salts=64 | It can be done for fewer",
        "split-nulls=on salt=hot salts=64 | It can be done for fewer",
        "salt=hot salts=256 | It can be done for fewer",
        "salt=hot salts=64 broadcast=on | not needed",
        "salt=hot salts=64 | No plan is cheaper"
      })
  void theChallengeSaysHowFarAPlanHasCome(String plan, String verdict) {
    Step step = LessonStates.COURSE.get(9).steps().get(1);
    Settings settings = step.controls().start();
    for (String change : plan.split(" ", -1)) {
      String[] parts = change.split("=", -1);
      settings = settings.plus(Settings.of(Setting.named(parts[0]), parts[1]));
    }

    Challenge.Standing standing = step.challenge().orElseThrow().judge(settings);

    assertThat(standing.text()).contains(verdict);
    assertThat(standing.solved()).isEqualTo(verdict.equals("No plan is cheaper"));
  }

  @Test
  void everyStepHasCodeAndEveryLessonASelfCheck() {
    assertThat(LessonStates.all())
        .allMatch(
            state ->
                state.step().code().or(state.bench().run(state.settings())::pySpark).isPresent());
    assertThat(LessonStates.COURSE)
        .hasSize(10)
        .allMatch(
            lesson ->
                !lesson.checks().isEmpty()
                    && !lesson.checklist().isEmpty()
                    && lesson.steps().stream().anyMatch(step -> step.contrast().isPresent()));
  }

  @Test
  void theTrainersGuideHasEachLessonsMinutesAndAnswers() throws IOException {
    String guide = Files.readString(Path.of("docs/trainer-guide.md"));
    for (Lesson lesson : LessonStates.COURSE) {
      assertThat(guide)
          .contains(
              String.join(
                      " | ",
                      lesson.cover().title(),
                      String.valueOf(lesson.cover().minutes()),
                      letters(lesson.steps().stream().flatMap(step -> step.prediction().stream())),
                      letters(lesson.checks().stream()))
                  + " |");
    }
    assertThat(guide)
        .contains(state("Fix it, moved").settings.get(Setting.SALTS) + " salts on the hot keys");
  }

  private static String letters(Stream<Question> questions) {
    return questions.map(question -> Question.letter(question.rightAnswer())).collect(joining(" "));
  }

  private static TableExperiment state(String stepTitle) {
    return LessonStates.all().stream()
        .filter(state -> state.name().endsWith("/ " + stepTitle))
        .findFirst()
        .orElseThrow()
        .experiment();
  }

  private static List<Shape> shapes(Picture picture, double moment) {
    return picture
        .chart()
        .apply(moment)
        .draw(new Frame(700, 300, 16, (text, size, bold) -> text.length() * size / 2))
        .shapes();
  }

  private static List<String> texts(Picture picture, double moment) {
    return shapes(picture, moment).stream()
        .filter(Shape.Text.class::isInstance)
        .map(shape -> ((Shape.Text) shape).text())
        .toList();
  }
}
