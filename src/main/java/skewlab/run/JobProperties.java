package skewlab.run;

/**
 * What a job's properties say of its stages.
 *
 * @param executionId the SQL execution, or -1
 */
public record JobProperties(long executionId, String description, Settings settings) {
  public static final JobProperties NONE = new JobProperties(-1, "", Settings.NONE);
}
