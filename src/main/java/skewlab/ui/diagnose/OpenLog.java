package skewlab.ui.diagnose;

import java.util.List;
import skewlab.base.Units;
import skewlab.diagnosis.Diagnosis;
import skewlab.eventlog.EventLog;
import skewlab.run.Run;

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
        + (run.application().complete() ? " · complete" : " · incomplete")
        + (warnings == 0 ? "" : " · " + Units.counted(warnings, "warning"));
  }
}
