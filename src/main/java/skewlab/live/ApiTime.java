package skewlab.live;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.DateTimeException;
import java.time.Instant;

/** The API's way of writing a time: 2026-03-01T12:25:45.808GMT. */
final class ApiTime {
  private ApiTime() {}

  /** 0 if there is none. */
  static long millis(JsonNode time) {
    try {
      return time.isTextual() ? Instant.parse(time.asText().replace("GMT", "Z")).toEpochMilli() : 0;
    } catch (DateTimeException unreadable) {
      return 0;
    }
  }
}
