package skewlab.keys;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import skewlab.base.Aliases;
import skewlab.base.BadInputException;

/** Reads a profile as a notebook prints it or Skewlab saves it. docs/files.md has the format. */
public final class ProfileReader {
  static final String MARK = "skewlab_profile";
  static final int VERSION = 1;

  private static final Pattern START = Pattern.compile("\\{\\s*(\"+)" + MARK);
  private static final Pattern PLAIN_TYPE = Pattern.compile("[A-Z][\\w ]*(\\(\\d+(,\\d+)?\\))?");

  /** Decimals keep their digits, which are part of a key's text. */
  private static final ObjectMapper JSON =
      JsonMapper.builder()
          .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
          .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
          .build();

  private final JsonNode root;
  private final List<Field> columns = new ArrayList<>();

  private ProfileReader(JsonNode root) {
    this.root = root;
  }

  public static boolean recognises(String text) {
    return START.matcher(text).find();
  }

  /** False too for what cannot be read, so that the reader of data can say why. */
  public static boolean recognises(Path file) {
    try (InputStream bytes = Files.newInputStream(file)) {
      return recognises(new String(bytes.readNBytes(200), UTF_8));
    } catch (IOException notAFile) {
      return false;
    }
  }

  /** Whether Skewlab wrote it, and not a notebook. */
  static boolean wasSaved(String text) {
    return text.contains("\"origin\":\"");
  }

  /** Takes the profile out of whatever a notebook printed around it. */
  public static KeyProfile parse(String text) {
    Matcher start = START.matcher(text);
    if (!start.find()) {
      throw new BadInputException("That is not a Skewlab profile.");
    }
    // A terminal wraps the line, and a result copied as CSV has its quotes doubled.
    String line = text.substring(start.start()).replaceAll("[\\r\\n]", "");
    try {
      return read(JSON.readTree(start.group(1).length() > 1 ? line.replace("\"\"", "\"") : line));
    } catch (JsonProcessingException cut) {
      throw new BadInputException(
          "The profile is cut short or changed. Copy the whole line; if the notebook shortens long"
              + " output, write it to a file and open that.",
          cut);
    }
  }

  public static KeyProfile read(JsonNode root) {
    if (root.path(MARK).asInt() > VERSION) {
      throw new BadInputException(
          "This profile is from a newer Skewlab. Update Skewlab to open it.");
    }
    try {
      return new ProfileReader(root).profile();
    } catch (IllegalArgumentException damaged) {
      throw new BadInputException("The profile is damaged: " + damaged.getMessage(), damaged);
    }
  }

  private KeyProfile profile() {
    if (root.path("top").isEmpty()) {
      throw new BadInputException("The profile is of a table with no rows.");
    }
    JsonNode about = root.required("about");
    for (int i = 0; i < about.required("keys").size(); i++) {
      columns.add(
          Field.ofText(
              about.get("keys").get(i).asText(),
              type(about.required("types").required(i).asText())));
    }
    List<KeyCount> top =
        root.get("top")
            .valueStream()
            .map(
                key ->
                    new KeyCount(
                        value(key.required("k")),
                        key.required("n").asLong(),
                        key.required("hash").asInt(),
                        key.path("map_share").asDouble(1)))
            .sorted(
                Comparator.<KeyCount>comparingLong(key -> -key.rows())
                    .thenComparing(key -> key.value().label()))
            .toList();
    List<Spread> spreads = spreads();
    long rows =
        root.has("rows") || spreads.isEmpty()
            ? root.required("rows").asLong()
            : rowsOf(spreads.get(0));
    List<SaltCounts> salts =
        root.path("salts")
            .valueStream()
            .map(
                each -> {
                  Field column =
                      Field.ofText(each.path("by").asText(about.path("salt").asText()), "");
                  return new SaltCounts(
                      value(each.required("k")),
                      new Salt(column, each.required("n").size(), each.path("int").asBoolean()),
                      residues(each));
                })
            .toList();
    requireConsistent(rows, top, spreads, salts);
    KeyProfile.Size size =
        KeyProfile.Size.ofBytes(
            rows,
            Math.round(rows * root.path("row_bytes").asDouble(KeyProfile.Size.ASSUMED_ROW_BYTES)));
    return new KeyProfile(
        about.required("name").asText(),
        List.copyOf(columns),
        KeyProfile.Origin.valueOf(root.path("origin").asText("profile").toUpperCase(Locale.ROOT)),
        size.withMapTasks(
            Math.max(
                1,
                Math.min(
                    KeyProfile.Size.MAX_MAP_TASKS, root.path("map_tasks").asInt(size.mapTasks())))),
        root.path("null_rows")
            .asLong(spreads.isEmpty() ? 0 : spreads.get(0).withNull().totalRows()),
        root.path("distinct_keys")
            .asLong(
                root.path("spreads")
                    .valueStream()
                    .filter(each -> each.path("salted").asInt() == 0)
                    .mapToLong(each -> each.path("keys").asLong())
                    .sum()),
        top,
        spreads,
        salts,
        root.path("ranks")
            .valueStream()
            .map(pair -> new KeyProfile.Rank(pair.required(0).asLong(), pair.required(1).asLong()))
            .toList(),
        partitions(spreads));
  }

  /**
   * A notebook counts for the job's own partitions, and says so only by the length of its lists.
   */
  private int partitions(List<Spread> spreads) {
    int counted =
        spreads.isEmpty() ? KeyProfile.USUAL_PARTITIONS : spreads.get(0).complete().modulus();
    boolean folded = root.has("origin") && counted == ProfileWriter.PARTITION_MODULUS;
    int partitions = root.path("partitions").asInt(folded ? KeyProfile.USUAL_PARTITIONS : counted);
    return Math.max(1, Math.min(Spread.MAX_PARTITIONS, partitions));
  }

  /** An entry is left out where it has no rows, so each of a pair is optional. */
  private List<Spread> spreads() {
    Map<List<Integer>, Spread> pairs = new LinkedHashMap<>();
    for (JsonNode entry : root.path("spreads")) {
      int salted = entry.required("salted").asInt();
      Residues rows = residues(entry);
      Residues none = Residues.ofEach(new long[entry.get("n").size()]);
      Spread pair =
          pairs.getOrDefault(
              List.of(salted, entry.get("n").size()),
              new Spread(salted == 0 ? null : Salt.ZERO, none, none));
      pairs.put(
          List.of(salted, entry.get("n").size()),
          entry.required("has_null").asBoolean()
              ? new Spread(pair.salt(), pair.complete(), rows)
              : new Spread(pair.salt(), rows, pair.withNull()));
    }
    return List.copyOf(pairs.values());
  }

  private static void requireConsistent(
      long rows, List<KeyCount> top, List<Spread> spreads, List<SaltCounts> salts) {
    boolean addsUp =
        top.stream().allMatch(key -> key.rows() > 0)
            && top.stream().mapToLong(KeyCount::rows).sum() <= rows
            && spreads.stream().allMatch(spread -> rowsOf(spread) == rows)
            && salts.stream()
                .allMatch(
                    counts ->
                        top.stream()
                            .filter(key -> key.value().equals(counts.key()))
                            .allMatch(key -> key.rows() == counts.rows().totalRows()));
    if (!addsUp) {
      throw new BadInputException(
          "The profile's counts do not add up. Either it was edited, or the DataFrame gave other"
              + " rows each time it was read: cache it, and run the code again.");
    }
  }

  private static long rowsOf(Spread spread) {
    return spread.complete().totalRows() + spread.withNull().totalRows();
  }

  private static Residues residues(JsonNode entry) {
    if (entry.required("n").isEmpty()) {
      throw new IllegalArgumentException("a list of counts is empty.");
    }
    return Residues.ofEach(entry.get("n").valueStream().mapToLong(JsonNode::asLong).toArray());
  }

  private KeyValue value(JsonNode key) {
    if (key.isNull()) {
      return KeyValue.UNNAMED;
    }
    @Nullable String[] parts = new String[columns.size()];
    for (int i = 0; i < parts.length; i++) {
      JsonNode part = key.path("k" + i);
      if (!part.isMissingNode() && !part.isNull()) {
        String text = part.isContainerNode() ? part.toString() : part.asText();
        parts[i] =
            columns.get(i).type().equals("BINARY") && !Aliases.isAlias(text)
                ? HexFormat.of().withUpperCase().formatHex(Base64.getDecoder().decode(text))
                : text;
      }
    }
    return KeyValue.of(parts);
  }

  /** A plain type goes into generated code as it is, so it may hold nothing but a type. */
  private static String type(String written) {
    int nested = written.indexOf('<');
    String outer = (nested < 0 ? written : written.substring(0, nested)).toUpperCase(Locale.ROOT);
    if (!written.isEmpty()
        && !(nested < 0 ? PLAIN_TYPE.matcher(outer).matches() : outer.matches("STRUCT|ARRAY"))) {
      throw new IllegalArgumentException(written + " is not the type of a key.");
    }
    return nested < 0 ? outer : outer + written.substring(nested);
  }
}
