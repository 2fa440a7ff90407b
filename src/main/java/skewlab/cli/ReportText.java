package skewlab.cli;

import java.io.PrintWriter;
import java.util.Locale;
import skewlab.base.PlainText;
import skewlab.base.Units;
import skewlab.diagnosis.Diagnosis;
import skewlab.diagnosis.Digest;
import skewlab.diagnosis.Finding;
import skewlab.diagnosis.ShuffleContext;
import skewlab.diagnosis.StageDiagnosis;
import skewlab.run.Query;
import skewlab.run.Run;

/** A diagnosis for a person: the worst stages in full, and a line for each of the next. */
final class ReportText {

  private static final int MOST_IN_BRIEF = 20;
  private final PrintWriter out;

  private ReportText(PrintWriter out) {
    this.out = out;
  }

  static void write(Diagnosis diagnosis, PrintWriter out) {
    new ReportText(out).report(diagnosis);
  }

  private void report(Diagnosis diagnosis) {
    Run run = diagnosis.run();
    Digest digest = Digest.of(diagnosis, MOST_IN_BRIEF);
    line(run.name() + " · " + run.summary());
    run.warnings().forEach(warning -> line("Warning: " + warning));
    digest.inFull().forEach(this::inFull);
    line("");
    if (digest.inFull().isEmpty()) {
      line(digest.whyNoneInFull() + ".");
    } else if (!digest.inBrief().isEmpty()) {
      line("Other stages:");
    }
    digest.inBrief().forEach(stage -> line("  " + stage.oneLine()));
    if (digest.leftOut() > 0) {
      line("  and " + Units.whole(digest.leftOut()) + " more, which --json lists");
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
    out.println(PlainText.of(text));
  }
}
