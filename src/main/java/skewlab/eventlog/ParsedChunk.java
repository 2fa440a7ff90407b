package skewlab.eventlog;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skewlab.base.BadInputException;
import skewlab.base.Units;

/** The events in a chunk of lines, and which of its lines held none. */
final class ParsedChunk {
  private static final JsonFactory JSON =
      JsonFactory.builder()
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNestingDepth(Limits.NESTING)
                  .maxStringLength(Limits.LINE_BYTES)
                  .build())
          .build();

  final List<Event> events = new ArrayList<>();
  int lines;
  int damagedLines;

  /** Counted from 1. */
  int firstDamagedLine;

  boolean endsInsideLine;

  private ParsedChunk() {}

  static ParsedChunk of(String chunk) {
    ParsedChunk parsed = new ParsedChunk();
    AbridgedLine line = new AbridgedLine(chunk);
    for (int start = 0; start < chunk.length(); ) {
      int newline = chunk.indexOf('\n', start);
      int end = newline < 0 ? chunk.length() : newline;
      boolean sound = end == start || parsed.add(line.load(start, end));
      if (!sound && newline < 0) {
        parsed.endsInsideLine = true;
        break;
      }
      parsed.lines++;
      if (!sound && parsed.damagedLines++ == 0) {
        parsed.firstDamagedLine = parsed.lines;
      }
      start = end + 1;
    }
    return parsed;
  }

  /** Returns whether the line was blank or held whole events. */
  private boolean add(AbridgedLine line) {
    try (JsonParser json = JSON.createParser(line.bytes(), 0, line.length())) {
      for (JsonToken first = json.nextToken(); first != null; first = json.nextToken()) {
        Event event = first == JsonToken.START_OBJECT ? parse(json, line) : null;
        if (event == null) {
          return false;
        }
        events.add(event);
      }
      return true;
    } catch (StreamConstraintsException tooLarge) {
      if (String.valueOf(tooLarge.getMessage()).contains("nesting")) {
        throw new BadInputException(
            "An event is nested more than "
                + Units.whole(Limits.NESTING)
                + " levels deep, the most that Skewlab reads.",
            tooLarge);
      }
      return false;
    } catch (IOException damaged) {
      return false;
    }
  }

  private static @Nullable Event parse(JsonParser json, AbridgedLine line) throws IOException {
    if ("Event".equals(json.nextFieldName())) {
      String type = json.nextTextValue();
      return type == null ? null : parse(type, json);
    }
    // Spark writes the type first, but tools that sort keys do not. Find it, then start again.
    String type = null;
    for (; json.currentToken() == JsonToken.FIELD_NAME; json.nextToken()) {
      boolean isType = json.currentName().equals("Event");
      json.nextToken();
      type = isType ? json.getValueAsString() : type;
      json.skipChildren();
    }
    if (type == null) {
      return null;
    }
    try (JsonParser again = JSON.createParser(line.bytes(), 0, line.length())) {
      again.nextToken();
      return parse(type, again);
    }
  }

  private static @Nullable Event parse(String type, JsonParser fields) throws IOException {
    return switch (type) {
      case "SparkListenerTaskStart" -> TaskEvents.parse(fields, false);
      case "SparkListenerTaskEnd" -> TaskEvents.parse(fields, true);
      default -> RunEvents.parse(type, fields);
    };
  }
}
