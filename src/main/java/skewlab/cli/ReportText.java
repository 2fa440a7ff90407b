package skewlab.cli;

import static java.util.Objects.requireNonNullElse;

import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import skewlab.base.Units;
import skewlab.diagnosis.Diagnosis;
import skewlab.diagnosis.Finding;
import skewlab.diagnosis.ShuffleContext;
import skewlab.diagnosis.StageDiagnosis;
import skewlab.run.Query;
import skewlab.run.Run;
import skewlab.run.Stage;

/** A diagnosis for a person: the worst stages in full, and a line for each of the next. */
final class ReportText {
  private static final int MOST_IN_FULL = 10;
  private static final int MOST_IN_BRIEF = 20;
  private static final Pattern CONTROL = Pattern.compile("\\p{Cntrl}");

  private final PrintWriter out;

  private ReportText(PrintWriter out) {
    this.out = out;
  }

  static void write(Diagnosis diagnosis, PrintWriter out) {
    new ReportText(out).report(diagnosis);
  }

  private void report(Diagnosis diagnosis) {
    Run run = diagnosis.run();
    List<StageDiagnosis> stages = diagnosis.stages();
    line(
        requireNonNullElse(run.application().name(), "Unnamed application")
            + " · "
            + run.summary());
    run.warnings().forEach(warning -> line("Warning: " + warning));
    int full = 0;
    while (full < Math.min(MOST_IN_FULL, stages.size()) && isNews(stages.get(full))) {
      inFull(stages.get(full++));
    }
    line("");
    if (full == 0) {
      line(
          stages.isEmpty()
              ? "No stage ran a task."
              : "No stage is skewed or held up by slow tasks.");
    } else if (full < stages.size()) {
      line("Other stages:");
    }
    stages.stream().skip(full).limit(MOST_IN_BRIEF).forEach(stage -> line("  " + title(stage)));
    int left = stages.size() - full - MOST_IN_BRIEF;
    if (left > 0) {
      line("  and " + Units.whole(left) + " more, which --json lists");
    }
  }

  private static boolean isNews(StageDiagnosis stage) {
    return stage.verdict().isProblem() || stage.stage().status() != Stage.Status.SUCCEEDED;
  }

  private void inFull(StageDiagnosis stage) {
    Finding finding = stage.finding();
    line("");
    line(title(stage));
    line(
        "  "
            + finding.headline()
            + " ("
            + finding.certainty().label().toLowerCase(Locale.ROOT)
            + ").");
    Query query = stage.stage().query();
    line("  " + (query == null ? "" : query.label() + ": ") + stage.operation().description());
    stage.notes().forEach(note -> line("  * " + note.title() + ". " + note.text()));
    finding.evidence().forEach(sentence -> line("  - " + sentence));
    line("  Rule: " + finding.threshold());
    line("  Next: " + finding.nextStep());
    stage.keyHint().flatMap(any -> stage.shuffleContext()).ifPresent(this::query);
  }

  private void query(ShuffleContext shuffle) {
    line("  To confirm the key:");
    shuffle.confirmingQuery().lines().forEach(sql -> line("    " + sql));
    shuffle.queryCaveats().forEach(caveat -> line("  " + caveat));
  }

  private static String title(StageDiagnosis stage) {
    return String.join(
        " · ",
        "Stage " + stage.stage().label(),
        stage.operation().title(),
        stage.verdict().label(),
        Units.counted(stage.partitions().planned(), "task"),
        Units.duration((double) stage.partitions().stageMillis()));
  }

  /** Text from a log must not steer the terminal. */
  private void line(String text) {
    out.println(CONTROL.matcher(text).replaceAll(" "));
  }
}
