package skewlab.eventlog;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import skewlab.run.Settings;

/** Takes what belongs to the recording machine out of a line of a log. */
final class LogScrubber {
  private static final ObjectMapper JSON = new ObjectMapper();

  private LogScrubber() {}

  static String scrub(String line, Path folder) throws IOException {
    ObjectNode event = (ObjectNode) JSON.readTree(line.replace(folder.toString(), "/warehouse"));
    for (String section :
        List.of(
            "JVM Information",
            "Hadoop Properties",
            "System Properties",
            "Metrics Properties",
            "Classpath Entries")) {
      if (event.get(section) instanceof ObjectNode entries) {
        entries.removeAll();
      }
    }
    for (String section : List.of("Spark Properties", "Properties")) {
      if (event.get(section) instanceof ObjectNode settings) {
        settings
            .properties()
            .removeIf(
                setting ->
                    !Settings.isKept(setting.getKey())
                        && !setting
                            .getKey()
                            .matches("spark\\.(master|sql\\.execution.*id|job\\.description)"));
      }
    }
    if (event.has("User")) {
      event.put("User", "spark");
    }
    for (JsonNode place : event.findParents("Host")) {
      ((ObjectNode) place).put("Host", "localhost");
    }
    return JSON.writeValueAsString(event);
  }
}
