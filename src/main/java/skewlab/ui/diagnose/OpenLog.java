package skewlab.ui.diagnose;

import java.io.IOException;
import java.util.List;
import skewlab.base.Aliases;
import skewlab.base.Progress;
import skewlab.base.Units;
import skewlab.diagnosis.Diagnosis;
import skewlab.eventlog.EventLog;
import skewlab.eventlog.SampleLog;
import skewlab.run.Run;
import skewlab.run.RunCopy;

/**
 * The log on screen.
 *
 * @param siblings all the logs in the folder or zip that it was chosen from
 */
record OpenLog(String name, Diagnosis diagnosis, List<EventLog> siblings, boolean sample) {
  String status() {
    Run run = diagnosis.run();
    int warnings = run.warnings().size();
    return name
        + switch (run.application().origin()) {
          case LOG -> run.application().complete() ? " · complete" : " · incomplete";
          case SPARK_UI -> " · from the Spark UI";
          case PASTED -> " · estimated";
        }
        + (warnings == 0 ? "" : " · " + Units.counted(warnings, "warning"));
  }

  OpenLog hiddenBy(Aliases aliases) {
    return new OpenLog(
        aliases.of("path", name),
        Diagnosis.of(RunCopy.withValuesHidden(diagnosis.run(), aliases)),
        List.of(),
        sample);
  }

  static OpenLog read(EventLog log, List<EventLog> siblings, Progress progress) {
    Run run = log.read(progress);
    progress.report("Judging the stages", 1);
    return new OpenLog(log.name(), Diagnosis.of(run), siblings, false);
  }

  static OpenLog sample(Progress progress) throws IOException {
    return new OpenLog(SampleLog.NAME, Diagnosis.of(SampleLog.read(progress)), List.of(), true);
  }
}
