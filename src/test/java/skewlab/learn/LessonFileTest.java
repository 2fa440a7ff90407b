package skewlab.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import skewlab.base.BadInputException;
import skewlab.base.Certainty;
import skewlab.base.Ids;

class LessonFileTest {
  private static final String LESSON =
      """
      title: Mine
      table:
        name: visits
        rows: 500
        id: visit_id
        columns:
          country:
            hot: {NO: 40%}
            keys: 20
      set: {partitions: 4}
      steps:
        - title: Look
          show: partitions
          text: "**${top-key}** has `${top-key-rows}` rows, or ${top-key-rows rows=100} of a hundred."
          controls:
            - partitions: [4, 8, 16]
          then: {partitions: 8}
      check:
        - question: Why?
          answers:
            - {right: The key, why: It is hot.}
            - {wrong: The node, why: It is fine.}
      """;

  @TempDir Path folder;

  @Test
  void textHasItsFiguresAndStyles() throws IOException {
    Passage text = read(LESSON).steps().get(0).text();

    assertThat(text.text()).isEqualTo("NO has 200 rows, or 40 of a hundred.");
    assertThat(text.spans())
        .contains(
            new Passage.Span("NO", Passage.Style.STRONG),
            new Passage.Span("200", Passage.Style.CODE));
    assertThat(text.certainties()).containsExactly(Certainty.EXACT);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      value = {
        "title: Mine | name: Mine | line 1, in name: There is no such field here",
        "title: Mine | title: a: b | line 1: this is not valid YAML",
        "rows: 500 | rows: many | line 4, in rows: Type a whole number",
        "rows: 500 | name: again | line 4, in name: This field is given twice",
        "id: visit_id | id: country | line 7, in country: The name country is taken",
        "id: visit_id | id: Visit Id | line 5, in id: A name takes lower-case letters",
        "NO: 40% | NO: 0.4 | line 8, in NO: Write a share",
        "NO: 40% | NO: 60%, SE: 50% | line 7, in country: The shares of country add up to more",
        "keys: 20 | prefix: c | line 7, in country: The shares of country add up to less",
        "keys: 20 | type: int | line 8, in NO: 'NO' is not a value of type INT",
        "set: {partitions: 4} | set: {partition: 4} | line 10, in partition: There is no setting"
            + " partition",
        "set: {partitions: 4} | set: {partitions: 4, key: town} | line 10, in set: The table has no"
            + " column town",
        "set: {partitions: 4} | set: {partitions: 5} | line 15, in controls: The control"
            + " \"Partitions\" has no option",
        "set: {partitions: 4} | set: {partitions: 4, log: gone.zstd} | line 10, in set:",
        "- title: Look | - why: Look | line 12, in steps: The field title is missing",
        "show: partitions | show: pie | line 13, in show: \"pie\" is not one of rows, partitions",
        "show: partitions | show: cores | line 13, in show: This needs the setting"
            + " seconds-per-million-rows",
        "show: partitions | show: tasks | line 13, in show: To show tasks, the step must set a log",
        "${top-key} | ${hottest} | line 14, in text: \"hottest\" is not one of largest",
        "${top-key} | ${top-key | line 14, in text: A figure that starts with ${ has no closing",
        "rows=100 | 100 | line 14, in text: After a figure's name come settings",
        "- partitions: [4, 8, 16] | - salts | line 16, in controls: salts is not a switch",
        "[4, 8, 16] | [4] | line 16, in controls: A control needs at least two options",
        "then: {partitions: 8} | then: {aqe: on} | line 17, in then: The step's controls cannot"
            + " reach",
        "then: {partitions: 8} | then: {partitions: 4} | line 17, in then: The controls start there"
            + " already",
        "{wrong: The node | {right: The node | line 20, in answers: A question needs two to five"
            + " answers",
        ", why: It is fine. | ~~ | line 22, in answers: The field why is missing"
      })
  void aMistakeNamesItsLineAndField(String good, String bad, String message) {
    assertThat(LESSON).contains(good);
    assertThatThrownBy(() -> read(LESSON.replace(good, bad)))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("mine.yaml, " + message);
  }

  @Test
  void whatIsNoLessonIsCalledSo() throws IOException {
    Path binary =
        Files.write(folder.resolve("log.zstd"), new byte[] {0x28, (byte) 0xb5, 0x2f, (byte) 0xfd});

    assertThatThrownBy(() -> LessonFile.at(binary))
        .hasMessageContaining("Open an event log on Diagnose");
    assertThatThrownBy(() -> LessonFile.at(folder)).hasMessageContaining("is not a lesson");
    assertThatThrownBy(() -> read("")).hasMessage("mine.yaml is empty.");
    assertThatThrownBy(() -> read("just words"))
        .hasMessageContaining("line 1, in the lesson: Fields are needed");
  }

  @Test
  void aLogIsFoundBesideItsLesson() throws IOException {
    try (InputStream log = LessonFile.class.getResourceAsStream("logs/one-big-file.zstd")) {
      Files.copy(log, folder.resolve("ours.zstd"));
    }

    Lesson lesson =
        read(
            "{title: Ours, steps: {title: It, show: tasks, set: {log: ours.zstd}, why:"
                + " '${verdict}'}}");

    assertThat(lesson.steps().get(0).why().text()).isEqualTo("Input skew");
  }

  @Test
  void theFormatsPageHasAnExampleThatWorksAndNamesEverything() throws IOException {
    String page = Files.readString(Path.of("docs/lessons.md"));

    assertThat(read(page.split("```(yaml)?", -1)[1]).steps().get(0).target()).isPresent();
    assertThat(page)
        .contains(
            Stream.of(
                    Setting.all().stream().map(Setting::name),
                        Stream.of(View.values()).map(View::id),
                    Stream.of(TableFigure.values()).map(Ids::of), LogExperiment.FIGURES.stream())
                .flatMap(names -> names)
                .map(name -> "`" + name + "`")
                .toList());
  }

  private Lesson read(String text) throws IOException {
    return LessonFile.at(Files.writeString(folder.resolve("mine.yaml"), text)).read();
  }
}
