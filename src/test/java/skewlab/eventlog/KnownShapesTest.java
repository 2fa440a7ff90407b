package skewlab.eventlog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** A line read by its shape must give just what the parser gives. */
class KnownShapesTest {
  private static final List<String> LINES =
      Logs.text("causes/whale-join")
          .lines()
          .filter(line -> line.startsWith("{\"Event\":\"SparkListenerTask"))
          .toList();
  private static final Pattern VALUE = Pattern.compile("(?<=\":)(\"[^\"]*\"|\\d+|false)");

  @Test
  void readsNearlyEveryTaskOfARealLogWithoutTheParser() {
    KnownShapes shapes = new KnownShapes();
    int known = 0;
    for (String line : LINES) {
      Chunk chunk = chunk(line);
      known += shapes.read(chunk.bytes(), 0, chunk.length()) == null ? 0 : 1;
      assertThat(read(line, shapes)).isEqualTo(read(line, new KnownShapes()));
    }

    assertThat(known).isGreaterThan(LINES.size() * 9 / 10);
  }

  @Property(tries = 200, seed = "11")
  void agreesWithTheParserWhateverAValueBecomes(
      @ForAll @IntRange(max = 100_000) int line,
      @ForAll @IntRange(max = 100_000) int place,
      @ForAll("values") List<String> values) {
    String original = LINES.get(line % LINES.size());
    List<MatchResult> places = VALUE.matcher(original).results().toList();
    // Most of what is kept stands near the start or the end.
    MatchResult chosen =
        places.get(Math.floorMod(place % 2 == 0 ? place / 2 % 70 - 45 : place, places.size()));
    KnownShapes shapes = new KnownShapes();
    read(original, shapes);

    for (String value : values) {
      String changed =
          original.substring(0, chosen.start()) + value + original.substring(chosen.end());
      assertThat(read(changed, shapes)).as(value).isEqualTo(read(changed, new KnownShapes()));
    }
  }

  @Provide
  Arbitrary<List<String>> values() {
    return Arbitraries.of(
            "0",
            "7",
            "3000000000",
            "999999999999999999",
            "9223372036854775807",
            "99999999999999999999",
            "-1",
            "-25",
            "1.5",
            "2.5",
            "1e0",
            "1e3",
            "true",
            "null",
            "[1]",
            "\"12\"",
            "\"345\"",
            "\"-3\"",
            "\"1x\"",
            "\"\"",
            "\"host-a\"",
            "\"h\u00e9\"",
            "\"a\\\"b\"",
            "\"\\u0041\"",
            "\"\\u0042\"",
            "\"records read\"",
            "\"Resubmitted\"")
        .list()
        .ofSize(8);
  }

  @Test
  void reportsDamageInAPartThatIsNotKept() {
    String line = LINES.get(LINES.size() - 1);
    KnownShapes shapes = new KnownShapes();
    read(line, shapes);

    assertThat(
            ParsedLines.of(chunk(line.replace("\"Internal\":true", "\"Internal\":t#ue")), shapes)
                .damagedLines)
        .isOne();
  }

  private static Chunk chunk(String line) {
    byte[] bytes = (line + "\n").getBytes(UTF_8);
    return new Chunk(bytes, bytes.length);
  }

  private static String read(String line, KnownShapes shapes) {
    ParsedLines parsed = ParsedLines.of(chunk(line), shapes);
    if (parsed.events.isEmpty() || !(parsed.events.get(0) instanceof TaskEvent event)) {
      return parsed.damagedLines + " damaged";
    }
    return FIELDS.valueToTree(event.task()).toString();
  }

  private static final ObjectMapper FIELDS =
      JsonMapper.builder()
          .visibility(PropertyAccessor.FIELD, JsonAutoDetect.Visibility.ANY)
          .build();
}
