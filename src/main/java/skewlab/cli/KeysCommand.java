package skewlab.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import skewlab.base.Units;
import skewlab.fixes.Job;
import skewlab.keys.CountsTable;
import skewlab.keys.Field;
import skewlab.keys.KeyProfile;

@Command(name = "keys", description = "List the keys with the most rows.")
final class KeysCommand extends DataCommand {
  private static final int LINES_FOR_A_PERSON = 20;

  @Override
  public void run() {
    CountsTable table = source.countsTable().orElseGet(this::scan);
    if (json) {
      printJson(table);
    } else {
      printText(table);
    }
  }

  private CountsTable scan() {
    KeyProfile profile = profile(Job.DEFAULT_PARTITIONS).profile();
    return new CountsTable(
        profile.columns().stream().map(Field::name).toList(),
        profile.topKeys().stream()
            .map(key -> new CountsTable.Entry(key.value(), key.rows()))
            .toList(),
        OptionalLong.of(profile.totalRows()));
  }

  private void printJson(CountsTable table) {
    ObjectNode answer =
        object()
            .put(
                "totalRows",
                table.totalRows().isPresent() ? Long.valueOf(table.totalRows().getAsLong()) : null);
    ArrayNode keys = answer.putArray("keys");
    for (CountsTable.Entry entry : table.keys()) {
      List<@Nullable String> parts = entry.value().parts();
      boolean nullKey = parts.stream().allMatch(Objects::isNull);
      ObjectNode key =
          keys.addObject()
              .put("key", parts.size() == 1 || nullKey ? parts.get(0) : entry.value().label())
              .put("rows", entry.rows());
      if (parts.size() > 1) {
        parts.forEach(key.putArray("parts")::add);
      }
    }
    out().println(answer);
  }

  private void printText(CountsTable table) {
    OptionalLong total = table.totalRows();
    out()
        .println(
            "Top keys of "
                + String.join(", ", table.keyNames())
                + (total.isPresent() ? ", in " + Units.counted(total.getAsLong(), "row") : "")
                + (source.counts == null ? " (measured)" : " (as given)"));
    for (CountsTable.Entry entry : table.keys().stream().limit(LINES_FOR_A_PERSON).toList()) {
      String share =
          total.isPresent() ? Units.percent(entry.rows() / (double) total.getAsLong()) : "";
      out()
          .printf(
              "%15s %6s  %s%s%n",
              Units.whole(entry.rows()),
              share,
              entry.value().label(),
              entry.value().looksLikePlaceholder() ? "  (placeholder?)" : "");
    }
  }
}
