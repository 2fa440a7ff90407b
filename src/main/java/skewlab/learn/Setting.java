package skewlab.learn;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import skewlab.base.BadInputException;
import skewlab.base.Ids;
import skewlab.base.TypedNumbers;
import skewlab.base.Units;
import skewlab.fixes.Job;
import skewlab.fixes.Operation;
import skewlab.fixes.Salting;
import skewlab.keys.KeyProfile;
import skewlab.keys.Salt;
import skewlab.shuffle.AqeSettings;

/** Something that a lesson can set, and that a control can change. docs/lessons.md lists them. */
public final class Setting<T> {
  private static final Map<String, Setting<?>> BY_NAME = new LinkedHashMap<>();
  private static final int MOST_CORES = 1024;
  private static final int MOST_PARTITIONS = 10_000;
  private static final double STEEPEST_POWER = 3;

  static final Setting<String> KEY = text("key", "Shuffle by", null);
  static final Setting<Operation> OPERATION =
      new Setting<>(
          "operation",
          "Operation",
          Operation.REPARTITION,
          text -> oneOf(text, List.of(Operation.values()), Operation::id),
          operation -> operation.label().replaceFirst("[,:].*", ""));
  static final Setting<Integer> PARTITIONS =
      count("partitions", "Partitions", Job.DEFAULT_PARTITIONS, MOST_PARTITIONS);
  static final Setting<Integer> CORES = count("cores", "Cores", 8, MOST_CORES);
  static final Setting<Integer> MAP_TASKS = count("map-tasks", "Map tasks", 8, MOST_PARTITIONS);
  static final Setting<Long> ROWS = rows("rows", "Rows");
  static final Setting<Long> SIZE = bytes("size", "Table size", null);
  static final Setting<Integer> SECONDS_PER_MILLION =
      count("seconds-per-million-rows", "Seconds per million rows", null, 100_000);
  static final Setting<String> MEASURE = text("measure", "Measured column", null);
  static final Setting<Boolean> KEY_USED_AGAIN =
      onOff("key-used-again", "The next step uses the key");

  static final Setting<Integer> NULLS = share("nulls", "Null keys");
  static final Setting<Integer> HOT_SHARE = share("hot-share", "One hot key");
  static final Setting<Integer> KEYS = count("keys", "Distinct keys", null, Table.MOST_ROWS);
  static final Setting<Double> POWER =
      new Setting<>(
          "power",
          "Power law",
          null,
          Setting::power,
          power -> power == 0 ? "Even" : Units.plain(power));

  static final Setting<String> OTHER_TABLE = text("other-table", "Other side", "other");
  static final Setting<Long> OTHER_ROWS = rows("other-rows", "Other side's rows");
  static final Setting<Long> OTHER_SIZE = bytes("other-size", "Other side", null);
  static final Setting<Long> DRIVER_MEMORY = bytes("driver-memory", "Driver memory", 4L << 30);
  static final Setting<Double> GROWTH =
      new Setting<>("growth", "Growth in memory", 4.0, TypedNumbers::factor, Units::times);

  static final Setting<Boolean> AQE = onOff("aqe", "AQE");
  static final Setting<Long> AQE_THRESHOLD =
      bytes("aqe-threshold", "AQE's threshold", AqeSettings.DEFAULTS.thresholdBytes());
  static final Setting<Long> AQE_ADVISORY =
      bytes("aqe-advisory", "Advisory size", AqeSettings.DEFAULTS.advisoryBytes());
  static final Setting<Boolean> MORE_PARTITIONS = onOff("more-partitions", "5× the partitions");
  static final Setting<Boolean> BROADCAST = onOff("broadcast", "Broadcast");
  static final Setting<Boolean> REBALANCE = onOff("rebalance", "Rebalance");
  static final Setting<Boolean> DROP_NULLS = onOff("drop-nulls", "Drop nulls");
  static final Setting<Boolean> SPLIT_NULLS = onOff("split-nulls", "Split off nulls");
  static final Setting<Salted> SALT =
      new Setting<>(
          "salt",
          "Salt",
          Salted.OFF,
          text -> oneOf(text, List.of(Salted.values()), Ids::of),
          Salted::label);
  static final Setting<Integer> SALTS =
      count("salts", "Salts", Salting.DEFAULT_COUNT, Salt.MAX_COUNT);
  static final Setting<String> SALT_BY = text("salt-by", "Salt by", null);
  static final Setting<Boolean> INT_SALT = onOff("int-salt", "The tutorials' int salt");

  static final Setting<String> LOG = text("log", "Log", null);
  static final Setting<Long> STAGE =
      new Setting<>(
          "stage",
          "Stage",
          null,
          text -> TypedNumbers.count(text, 0, Integer.MAX_VALUE),
          String::valueOf);

  /** Which keys get a salt. */
  enum Salted {
    OFF,
    HOT,
    ALL;

    String label() {
      return switch (this) {
        case OFF -> "Off";
        case HOT -> "Hot keys";
        case ALL -> "All keys";
      };
    }
  }

  private final String name;
  private final String label;
  private final @Nullable T usual;
  private final Function<String, T> parse;
  private final Function<T, String> format;

  private Setting(
      String name,
      String label,
      @Nullable T usual,
      Function<String, T> parse,
      Function<T, String> format) {
    this.name = name;
    this.label = label;
    this.usual = usual;
    this.parse = parse;
    this.format = format;
    BY_NAME.put(name, this);
  }

  static List<Setting<?>> all() {
    return List.copyOf(BY_NAME.values());
  }

  static Optional<Setting<?>> find(String name) {
    return Optional.ofNullable(BY_NAME.get(name));
  }

  static Setting<?> named(String name) {
    return find(name)
        .orElseThrow(
            () ->
                new BadInputException(
                    "There is no setting "
                        + name
                        + ". The settings are "
                        + String.join(", ", BY_NAME.keySet())
                        + "."));
  }

  static <T> T oneOf(String text, List<T> choices, Function<T, String> name) {
    return choices.stream()
        .filter(choice -> name.apply(choice).equals(text))
        .findFirst()
        .orElseThrow(
            () ->
                new BadInputException(
                    "\""
                        + text
                        + "\" is not one of "
                        + choices.stream().map(name).collect(joining(", "))
                        + "."));
  }

  String name() {
    return name;
  }

  String label() {
    return label;
  }

  Optional<T> usual() {
    return Optional.ofNullable(usual);
  }

  T parse(String text) {
    return parse.apply(text);
  }

  String format(Settings settings) {
    return format.apply(settings.get(this));
  }

  private static Setting<String> text(String name, String label, @Nullable String usual) {
    return new Setting<>(name, label, usual, text -> text, text -> text);
  }

  private static Setting<Integer> count(
      String name, String label, @Nullable Integer usual, int most) {
    return new Setting<>(
        name,
        label,
        usual,
        text -> (int) TypedNumbers.count(text, 1, most),
        count -> Units.whole(count));
  }

  private static Setting<Long> rows(String name, String label) {
    return new Setting<>(
        name,
        label,
        null,
        text -> TypedNumbers.count(text, 1, KeyProfile.Size.MAX_ROWS),
        rows -> rows < 1_000_000 ? Units.whole(rows) : Units.compact((double) rows));
  }

  private static Setting<Long> bytes(String name, String label, @Nullable Long usual) {
    return new Setting<>(
        name, label, usual, TypedNumbers::bytes, bytes -> Units.bytes((double) bytes));
  }

  private static Setting<Boolean> onOff(String name, String label) {
    return new Setting<>(
        name,
        label,
        false,
        text -> oneOf(text, List.of(true, false), Setting::onOrOff),
        Setting::onOrOff);
  }

  private static String onOrOff(boolean on) {
    return on ? "on" : "off";
  }

  private static Setting<Integer> share(String name, String label) {
    return new Setting<>(
        name, label, null, Setting::thousandths, share -> Units.plain(share / 10.0) + "%");
  }

  static int thousandths(String text) {
    if (!text.matches("(100|\\d{1,2}(\\.\\d)?) ?%")) {
      throw new BadInputException("Write a share from 0% to 100%, such as 31% or 4.2%.");
    }
    return new BigDecimal(text.replace("%", "").strip()).movePointRight(1).intValueExact();
  }

  private static double power(String text) {
    if (!text.matches("\\d(\\.\\d{1,2})?") || Double.parseDouble(text) > STEEPEST_POWER) {
      throw new BadInputException("Write a power from 0 to 3, such as 0.8.");
    }
    return Double.parseDouble(text);
  }
}
