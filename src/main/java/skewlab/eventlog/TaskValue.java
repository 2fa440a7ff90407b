package skewlab.eventlog;

import skewlab.run.TaskField;
import skewlab.run.TaskReport;

/**
 * One value that a task's event gives, and where in its line it stood.
 *
 * @param start its first byte, or -1 if no other line could have another value in its place
 */
record TaskValue(Use use, TaskField field, long number, String text, int start) {
  enum Use {
    STAGE,
    STAGE_ATTEMPT,
    SET_FIELD,
    ADD_TO_FIELD,
    SQL_METRIC_ID,
    SQL_METRIC_SHARE,
    EXECUTOR,
    HOST
  }

  boolean isText() {
    return use == Use.EXECUTOR || use == Use.HOST;
  }

  void applyTo(TaskReport task) {
    if (isText()) {
      applyTo(task, text);
    } else {
      applyTo(task, number);
    }
  }

  void applyTo(TaskReport task, String value) {
    if (use == Use.EXECUTOR) {
      task.executor = value;
    } else {
      task.host = value;
    }
  }

  void applyTo(TaskReport task, long value) {
    switch (use) {
      case STAGE -> task.stageId = value > Integer.MAX_VALUE ? -1 : (int) value;
      case STAGE_ATTEMPT -> task.stageAttempt = (int) value;
      case SET_FIELD -> task.set(field, value);
      case ADD_TO_FIELD -> task.add(field, value);
      case SQL_METRIC_ID -> task.addSqlMetric(value, 0);
      case SQL_METRIC_SHARE -> task.setLastSqlMetric(value);
      case EXECUTOR, HOST -> throw new IllegalStateException(use + " takes text");
    }
  }
}
