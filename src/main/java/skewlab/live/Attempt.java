package skewlab.live;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import skewlab.base.Secrets;
import skewlab.eventlog.Excerpts;

/**
 * One attempt of an application, as a server lists it.
 *
 * @param attemptId empty unless the cluster manager numbers attempts
 * @param durationMillis 0 where the server does not say
 */
public record Attempt(
    String applicationId,
    String attemptId,
    String name,
    String user,
    String sparkVersion,
    long startMillis,
    long updatedMillis,
    long durationMillis,
    boolean completed) {

  /** Newest first. */
  static List<Attempt> listedBy(UiClient client) {
    JsonNode applications = client.get("applications");
    List<Attempt> attempts = new ArrayList<>();
    for (JsonNode application : applications) {
      for (JsonNode attempt : application.path("attempts")) {
        attempts.add(
            new Attempt(
                application.path("id").asText(""),
                attempt.path("attemptId").asText(""),
                Secrets.mask(Excerpts.description(application.path("name"))),
                attempt.path("sparkUser").asText(""),
                attempt.path("appSparkVersion").asText(""),
                ApiTime.millis(attempt.path("startTime")),
                ApiTime.millis(attempt.path("lastUpdated")),
                attempt.path("duration").asLong(),
                attempt.path("completed").asBoolean()));
      }
    }
    if (!applications.isArray() || attempts.size() < applications.size()) {
      throw client.refusals.page("");
    }
    attempts.sort(Comparator.comparingLong(Attempt::startMillis).reversed());
    return attempts;
  }

  /**
   * An application's own UI gives its start as its last update. A History Server gives the time of
   * the log's file, also for an application that is still running.
   */
  boolean servesItself() {
    return !completed && updatedMillis == startMillis;
  }

  /** The application's id, and the attempt's after a slash. */
  public String id() {
    return applicationId + (attemptId.isEmpty() ? "" : "/" + attemptId);
  }

  String apiPath() {
    return "applications/"
        + UiClient.segment(applicationId)
        + (attemptId.isEmpty() ? "" : "/" + UiClient.segment(attemptId));
  }
}
