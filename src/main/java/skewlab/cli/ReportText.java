package skewlab.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import skewlab.base.Units;
import skewlab.compare.Comparison;
import skewlab.compare.StagePair;
import skewlab.diagnosis.Diagnosis;
import skewlab.diagnosis.Finding;
import skewlab.diagnosis.ShuffleContext;
import skewlab.diagnosis.StageDiagnosis;
import skewlab.run.Query;
import skewlab.run.Run;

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

  /** These pairs in full, and a line for each of the next. */
  static void write(Comparison comparison, List<StagePair> news, PrintWriter out) {
    ReportText text = new ReportText(out);
    for (StagePair pair : news) {
      text.line("Stage " + pair.label() + " · " + pair.either().operation().title());
      text.line("  " + pair.headline() + " (measured).");
      pair.figures()
          .forEach(
              figure ->
                  text.line(
                      "  " + figure.title() + ": " + figure.before() + " → " + figure.after()));
      Stream.of(pair.cautions(), pair.planChanges(), pair.settingChanges())
          .flatMap(List::stream)
          .forEach(sentence -> text.line("  - " + sentence));
      text.line("");
    }
    comparison.pairs().stream()
        .filter(pair -> !news.contains(pair))
        .limit(MOST_IN_BRIEF)
        .forEach(
            pair ->
                text.line(
                    "Stage "
                        + pair.label()
                        + " · "
                        + pair.either().operation().title()
                        + " · "
                        + pair.headline()));
  }

  private void report(Diagnosis diagnosis) {
    Run run = diagnosis.run();
    List<StageDiagnosis> stages = diagnosis.stages();
    line(run.name() + " · " + run.summary());
    run.warnings().forEach(warning -> line("Warning: " + warning));
    int full = 0;
    while (full < Math.min(MOST_IN_FULL, stages.size()) && stages.get(full).isNews()) {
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
    stages.stream().skip(full).limit(MOST_IN_BRIEF).forEach(stage -> line("  " + stage.oneLine()));
    int left = stages.size() - full - MOST_IN_BRIEF;
    if (left > 0) {
      line("  and " + Units.whole(left) + " more, which --json lists");
    }
  }

  private void inFull(StageDiagnosis stage) {
    Finding finding = stage.finding();
    line("");
    line(stage.oneLine());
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

  /** Text from a log must not steer the terminal. */
  private void line(String text) {
    out.println(CONTROL.matcher(text).replaceAll(" "));
  }
}
