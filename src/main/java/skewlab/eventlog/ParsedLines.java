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

  @SuppressWarnings("ArrayRecordComponent") // A view of the chunk, never compared.
  private record Line(byte[] bytes, int start, int end) {
    JsonParser parser() throws IOException {
      return JSON.createParser(bytes, start, end - start);
    }
  }

  static ParsedLines of(Chunk chunk, KnownShapes shapes) {
    ParsedLines parsed = new ParsedLines();
    int wholeLinesEnd = chunk.wholeLinesEnd();
    int start = 0;
    while (start < wholeLinesEnd) {
      parsed.lines++;
      TaskEvent known = shapes.read(chunk.bytes(), start, wholeLinesEnd);
      if (known != null) {
        parsed.events.add(known);
        start = shapes.lineEnd();
      } else {
        start = parsed.addNew(new Line(chunk.bytes(), start, chunk.lineEnd(start)), shapes);
      }
    }
    if (start < chunk.length()) {
      parsed.endsInsideLine = !parsed.add(new Line(chunk.bytes(), start, chunk.length()));
      parsed.lines += parsed.endsInsideLine ? 0 : 1;
    }
    return parsed;
  }

  /** Returns where the line ends. */
  private int addNew(Line line, KnownShapes shapes) {
    int before = events.size();
    if (!add(line)) {
      firstDamagedLine = damagedLines++ == 0 ? lines : firstDamagedLine;
    } else if (events.size() == before + 1 && events.get(before) instanceof TaskEvent task) {
      shapes.learn(line.bytes(), line.start(), line.end(), task);
    }
    return line.end();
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
