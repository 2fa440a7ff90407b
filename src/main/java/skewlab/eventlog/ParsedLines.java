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

/** The events in a batch of lines, and which of its lines held none. */
final class ParsedLines {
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

  private ParsedLines() {}

  @SuppressWarnings("ArrayRecordComponent") // A view of the batch, never compared.
  private record Line(byte[] bytes, int start, int end) {
    JsonParser parser() throws IOException {
      return JSON.createParser(bytes, start, end - start);
    }
  }

  static ParsedLines of(AbridgedLines batch) {
    ParsedLines parsed = new ParsedLines();
    int[] ends = batch.ends();
    for (int i = 0; i < ends.length; i++) {
      Line line = new Line(batch.bytes(), i == 0 ? 0 : ends[i - 1], ends[i]);
      boolean sound = line.start() == line.end() || parsed.add(line);
      if (!sound && i == ends.length - 1 && batch.endsInsideLine()) {
        parsed.endsInsideLine = true;
        break;
      }
      parsed.lines++;
      if (!sound && parsed.damagedLines++ == 0) {
        parsed.firstDamagedLine = parsed.lines;
      }
    }
    return parsed;
  }

  /** Returns whether the line was blank or held whole events. */
  private boolean add(Line line) {
    try (JsonParser json = line.parser()) {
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

  private static @Nullable Event parse(JsonParser json, Line line) throws IOException {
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
    try (JsonParser again = line.parser()) {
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
