package skewlab.cli;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import skewlab.base.BadInputException;
import skewlab.base.Units;
import skewlab.fixes.Job;
import skewlab.keys.Drift;
import skewlab.keys.Field;
import skewlab.keys.KeyCount;
import skewlab.keys.KeyKind;
import skewlab.keys.KeyProfile;
import skewlab.keys.KeyValue;
import skewlab.keys.Pasted;
import skewlab.keys.ProfileText;
import skewlab.keys.ProfileWriter;

@Command(
    name = "keys",
    description = "List the keys with the most rows, and how their shares have moved.")
final class KeysCommand extends DataCommand {
  private static final int LINES_FOR_A_PERSON = 20;
  private static final String GIVE_THE_TOTAL = "Give it with --total-rows.";

  @Option(
      names = "--save",
      paramLabel = "FILE",
      description = "Save the profile, to open or to compare with later.")
  @Nullable Path save;

  @Option(
      names = "--baseline",
      paramLabel = "FILE",
      description = "A saved profile to compare the keys' shares with.")
  @Nullable Path baseline;

  @Option(
      names = "--max-shift",
      paramLabel = "POINTS",
      description = "Exit with 1 if a key's share moved by more percentage points than this.")
  @Nullable Double maxShift;

  @Override
  public Integer call() {
    if (maxShift != null && (baseline == null || !(maxShift >= 0 && maxShift <= 100))) {
      throw new BadInputException("--max-shift takes 0 to 100 points, and needs --baseline.");
    }
    // Read first: a scan is slow, and --save may name the same file.
    KeyProfile earlier =
        baseline == null
            ? null
            : source
                .pasted(baseline, null, parent.spark().service())
                .withTotal("Save the baseline with --save.")
                .profile();
    Pasted now = profile(Job.DEFAULT_PARTITIONS).original();
    Drift drift =
        earlier == null ? null : Drift.between(earlier, now.withTotal(GIVE_THE_TOTAL).profile());
    if (save != null) {
      KeyProfile whole = now.withTotal(GIVE_THE_TOTAL).profile();
      ProfileWriter.save(whole, whole.partitions(), save);
    }
    List<Drift.Shift> shifts =
        drift == null ? List.of() : drift.over(requireNonNullElse(maxShift, Drift.NOTABLE_POINTS));
    if (drift != null) {
      drift.caution().ifPresent(this::warn);
    }
    if (json) {
      ObjectNode answer = toJson(now);
      if (drift != null) {
        addShifts(answer.putArray("shifts"), shifts);
      }
      out().println(answer);
    } else if (drift != null) {
      printDrift(drift, shifts);
    } else {
      printKeys(now);
    }
    return maxShift != null && !shifts.isEmpty() ? SkewlabCommand.GATE_TRIPPED : 0;
  }

  private static ObjectNode toJson(Pasted counted) {
    KeyProfile profile = counted.profile();
    ObjectNode answer =
        object().put("totalRows", counted.totalKnown() ? Long.valueOf(profile.totalRows()) : null);
    if (profile.distinctKeys() > 0) {
      answer.put("distinctKeys", profile.distinctKeys());
    }
    ArrayNode keys = answer.putArray("keys");
    profile
        .topKeys()
        .forEach(key -> withKey(keys.addObject(), key.value()).put("rows", key.rows()));
    return answer;
  }

  private static void addShifts(ArrayNode list, List<Drift.Shift> shifts) {
    shifts.forEach(
        shift ->
            withKey(list.addObject(), shift.key())
                .put(
                    "before",
                    shift.before().listed() ? Double.valueOf(shift.before().value()) : null)
                .put("after", shift.after().listed() ? Double.valueOf(shift.after().value()) : null)
                .put("points", shift.points())
                .put("newlyHot", shift.newlyHot()));
  }

  private static ObjectNode withKey(ObjectNode entry, KeyValue value) {
    List<@Nullable String> parts = value.parts();
    boolean nullKey = parts.stream().allMatch(Objects::isNull);
    entry.put(
        "key", parts.size() == 1 || (nullKey && !parts.isEmpty()) ? parts.get(0) : value.label());
    if (parts.size() > 1) {
      parts.forEach(entry.putArray("parts")::add);
    }
    return entry;
  }

  private void printKeys(Pasted counted) {
    KeyProfile profile = counted.profile();
    out()
        .println(
            (counted.totalKnown()
                    ? ProfileText.facts(profile)
                    : "Top keys of " + Field.names(profile.columns()))
                + (profile.origin().isCounted() ? " (measured)" : " (as given)"));
    List<KeyCount> hot = counted.totalKnown() ? profile.hotKeys(Job.DEFAULT_PARTITIONS) : List.of();
    for (KeyCount key : profile.topKeys().stream().limit(LINES_FOR_A_PERSON).toList()) {
      out()
          .printf(
              "%15s %6s  %s%s%n",
              Units.whole(key.rows()),
              counted.totalKnown() ? Units.percent(profile.shareOf(key.rows())) : "",
              key.value().label(),
              hot.contains(key)
                  ? "  (hot: "
                      + KeyKind.of(key.value(), profile).label().toLowerCase(Locale.ROOT)
                      + "?)"
                  : "");
    }
  }

  private void printDrift(Drift drift, List<Drift.Shift> shifts) {
    out()
        .println(
            drift.headline() + " (" + drift.certainty().label().toLowerCase(Locale.ROOT) + ")");
    shifts.forEach(
        shift ->
            out()
                .printf(
                    "%7s points  %6s -> %6s  %s%s%n",
                    shift.pointsLabel(),
                    shift.before().label(),
                    shift.after().label(),
                    shift.key().label(),
                    shift.newlyHot() ? "  (newly hot)" : ""));
  }
}
