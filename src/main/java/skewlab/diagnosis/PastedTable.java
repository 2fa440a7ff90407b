package skewlab.diagnosis;

import java.util.Optional;
import skewlab.base.BadInputException;

/** What was copied from a stage's page in the Spark UI. */
public sealed interface PastedTable permits PastedTasks, PastedSummary {
  /**
   * Of a whole page, the task table is used if it shows every task, or one that is still running:
   * the summary leaves those out.
   *
   * @throws BadInputException if the text holds neither table, saying what is missing
   */
  static PastedTable of(String copied) {
    String text = copied.replaceAll("\\R", "\n").replace('\u00a0', ' ');
    Optional<PastedTasks> tasks = PastedTasks.in(text);
    Optional<PastedSummary> summary = PastedSummary.in(text);
    if (tasks.isPresent() && (summary.isEmpty() || tasks.get().tellsMoreThanSummary())) {
      return tasks.get();
    }
    return summary.orElseThrow(() -> new BadInputException(whatIsMissing(text)));
  }

  private static String whatIsMissing(String text) {
    if (text.isBlank()) {
      return "Nothing is pasted yet.";
    }
    if (text.contains("Task ID") || text.contains("Launch Time")) {
      return "The task table's rows are missing, or have lost the tabs that keep their cells apart."
          + " Copy it straight from the browser, with its header.";
    }
    if (text.contains("Stage Id") || text.contains("Job Id")) {
      return "This is the list of stages or jobs. Click the slow stage, and copy from its own"
          + " page.";
    }
    return "This has neither a Summary Metrics table, whose Duration row has five times, nor a task"
        + " table. Select all of the stage's page in your browser, and copy that.";
  }
}
