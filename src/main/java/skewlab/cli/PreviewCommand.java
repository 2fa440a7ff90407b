package skewlab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import skewlab.base.BadInputException;
import skewlab.base.Certainty;
import skewlab.base.Units;
import skewlab.fixes.Balance;
import skewlab.fixes.Fix;
import skewlab.fixes.FixPlan;
import skewlab.fixes.Job;
import skewlab.fixes.Operation;
import skewlab.fixes.Preview;
import skewlab.fixes.PreviewText;
import skewlab.fixes.SaltHealth;
import skewlab.fixes.Salting;
import skewlab.keys.Field;
import skewlab.keys.KeyValue;
import skewlab.keys.Salt;

@Command(name = "preview", description = "Show the rows per partition before and after a fix.")
final class PreviewCommand extends DataCommand {
  @Option(
      names = "--partitions",
      required = true,
      paramLabel = "N",
      description = "The shuffle's partitions.")
  int partitions;

  @Option(names = "--drop-nulls", description = "Drop rows where any key column is null.")
  boolean dropNulls;

  @Option(names = "--salts", paramLabel = "S", description = "Salt the hot keys this many ways.")
  @Nullable Integer salts;

  @Option(
      names = "--salt-by",
      paramLabel = "COLUMN",
      description = "The column whose hash gives a row's salt.")
  @Nullable String saltBy;

  @Option(
      names = "--hot",
      paramLabel = "VALUE",
      description =
          "A key to salt; for several key columns, a JSON array. With none named, the keys that are"
              + " found to be hot.")
  List<String> hot = new ArrayList<>();

  @Option(names = "--hot-null", description = "Salt the null key.")
  boolean hotNull;

  @Option(names = "--salt-all", description = "Salt every key.")
  boolean saltAll;

  @Option(names = "--salt-int", description = "Salt as tutorials do, with an int from hash().")
  boolean saltInt;

  @Override
  public Integer call() {
    if ((salts == null) != (saltBy == null)
        || (salts == null && (hotNull || saltAll || !hot.isEmpty()))) {
      throw new BadInputException("Salting needs both --salts and --salt-by.");
    }
    int saltCount = within("--salts", requireNonNullElse(salts, 1), Salt.MAX_COUNT);
    Profiled profiled = profile(partitions);
    if (!profiled.original().totalKnown()) {
      warn(
          "With no total, the listed keys are taken to be all the rows. Give it with"
              + " --total-rows.");
    }
    Job job = Job.of(Operation.REPARTITION, partitions, profiled.profile());
    FixPlan plan = FixPlan.suggested(profiled.profile(), job, Salt.ZERO.column());
    Set<Fix> fixes = dropNulls ? EnumSet.of(Fix.DROP_NULLS) : EnumSet.noneOf(Fix.class);
    if (saltBy != null) {
      fixes.add(Fix.SALT);
      plan =
          plan.with(
              new Salting(
                  new Salt(profiled.field(saltBy), saltCount, saltInt),
                  saltAll,
                  hotNull || !hot.isEmpty() ? namedKeys(profiled) : plan.salting().keys()));
    }
    Preview preview = profiled.preview(job, plan.using(fixes));
    SaltHealth.columnWarning(preview).ifPresent(this::warn);
    if (json) {
      printJson(preview);
    } else {
      printText(preview);
    }
    return 0;
  }

  private List<KeyValue> namedKeys(Profiled profiled) {
    List<Field> columns = profiled.profile().columns();
    List<KeyValue> named =
        new ArrayList<>(hot.stream().map(text -> keyValue(text, columns)).toList());
    if (hotNull) {
      named.add(KeyValue.allNull(columns.size()));
    }
    List<Optional<KeyValue>> found = profiled.lookUp(named);
    for (int i = 0; i < named.size(); i++) {
      if (found.get(i).isEmpty()) {
        warn(
            (source.counts == null ? "No row has the key " : "The counts do not list the key ")
                + named.get(i).label()
                + ", so salting it changes nothing.");
      }
    }
    return found.stream().flatMap(Optional::stream).distinct().toList();
  }

  private static KeyValue keyValue(String text, List<Field> columns) {
    if (columns.size() == 1) {
      // A cast of text to binary takes its bytes, and Skewlab writes binary keys in hex.
      return KeyValue.of(
          columns.get(0).type().equals("BINARY")
              ? HexFormat.of().formatHex(text.getBytes(UTF_8))
              : text);
    }
    String expected =
        "The key has "
            + columns.size()
            + " columns, so --hot takes a JSON array of as many values, such as [\"US\", 7], not "
            + text
            + ".";
    try {
      List<@Nullable String> parts = new ObjectMapper().readValue(text, new TypeReference<>() {});
      if (parts == null || parts.size() != columns.size()) {
        throw new BadInputException(expected);
      }
      return new KeyValue(parts);
    } catch (JsonProcessingException notAnArray) {
      throw new BadInputException(expected, notAnArray);
    }
  }

  private void printJson(Preview preview) {
    ObjectNode answer = object();
    Arrays.stream(preview.before().rows()).forEach(answer.putArray("before")::add);
    Arrays.stream(preview.after().rows()).forEach(answer.putArray("after")::add);
    answer.put("exact", preview.certainty() == Certainty.EXACT);
    preview.assumptions().forEach(answer.putArray("assumptions")::add);
    out().println(answer);
  }

  private void printText(Preview preview) {
    out()
        .println(
            PreviewText.headline(preview)
                + " ("
                + preview.certainty().label().toLowerCase(Locale.ROOT)
                + ")");
    out().println(PreviewText.fixes(preview));
    out().printf("%n%-7s %15s %15s %15s%n", "", "Largest", "Median", "Rows");
    printFigures("Before", preview.before());
    printFigures("After", preview.after());
    SaltHealth.collisions(preview).ifPresent(text -> out().println("\n" + text + "."));
    preview.assumptions().forEach(out()::println);
  }

  private void printFigures(String name, Balance balance) {
    out()
        .printf(
            "%-7s %15s %15s %15s%n",
            name,
            Units.whole(balance.largest()),
            Units.whole(balance.median()),
            Units.whole(balance.total()));
  }
}
