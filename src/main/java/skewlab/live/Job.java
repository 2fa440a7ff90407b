package skewlab.live;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Comparator;
import java.util.List;
import skewlab.eventlog.Excerpts;

/** A job as the API lists it. */
record Job(
    int id, String description, long submittedMillis, boolean hasEnded, List<Integer> stageIds) {
  private static final Job FORGOTTEN = new Job(-1, "", 0, true, List.of());

  static Job of(JsonNode job) {
    return new Job(
        Math.max(0, job.path("jobId").asInt()),
        Excerpts.description(job.path("description")),
        ApiTime.millis(job.path("submissionTime")),
        job.has("completionTime"),
        job.path("stageIds").valueStream().map(JsonNode::asInt).toList());
  }

  /** Of the jobs that list a stage, the last to start before it did. Later ones skip it. */
  static Job thatRan(JsonNode stage, List<Job> listing) {
    long submitted = ApiTime.millis(stage.path("submissionTime"));
    return listing.stream()
        .filter(job -> job.submittedMillis <= submitted || listing.size() == 1)
        .max(Comparator.comparingInt(Job::id))
        .orElse(FORGOTTEN);
  }
}
