package skewlab.ui.diagnose;

import java.util.List;
import skewlab.base.Aliases;
import skewlab.base.Units;
import skewlab.diagnosis.Diagnosis;
import skewlab.eventlog.EventLog;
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
}
