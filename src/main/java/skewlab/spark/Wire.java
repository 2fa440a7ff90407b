package skewlab.spark;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.PrintStream;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skewlab.keys.Cluster;

/** What the app and the worker say to each other: one JSON object on a line. */
public final class Wire {
  public static final ObjectMapper JSON =
      JsonMapper.builder().disable(MapperFeature.AUTO_DETECT_IS_GETTERS).build();

  /** As a request's method: cancel the request with the same id. */
  public static final String CANCEL = "cancel";

  /** The first line. Secrets go by this pipe, and so never on a command line. */
  public record Start(SparkSettings settings, @Nullable Cluster cluster) {}

  /** A call of a {@link SparkService} method, less its progress. */
  public record Request(long id, String method, List<JsonNode> arguments) {}

  /** A request gets any number of progress replies, and then one of the other kinds. */
  public record Reply(long id, Kind kind, JsonNode body) {}

  public enum Kind {
    /** Spark has started. It answers no request, and its body is Spark's version. */
    READY,
    PROGRESS,
    ANSWER,
    /** The body is a message for the user. A cancelled request ends this way too. */
    FAILURE,
    /** A failure after which this worker is of no more use. */
    LOST
  }

  public record Step(String name, double fraction) {}

  private Wire() {}

  /** Safe for several threads. Does nothing once the other end has gone. */
  public static void send(PrintStream pipe, Object message) {
    try {
      pipe.println(JSON.writeValueAsString(message));
    } catch (JsonProcessingException unwritable) {
      throw new IllegalArgumentException(unwritable);
    }
  }
}
