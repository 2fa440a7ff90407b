package skewlab.export;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import skewlab.base.Units;
import skewlab.chart.BalanceChart;
import skewlab.chart.Panel;
import skewlab.chart.ProfilePanels;
import skewlab.chart.ShiftChart;
import skewlab.fixes.Balance;
import skewlab.fixes.Figure;
import skewlab.fixes.Preview;
import skewlab.fixes.PreviewText;
import skewlab.fixes.Scenario;
import skewlab.keys.Drift;
import skewlab.keys.Field;
import skewlab.keys.KeyCount;
import skewlab.keys.KeyKind;
import skewlab.keys.KeyProfile;
import skewlab.keys.ProfileText;
import skewlab.recipes.Language;
import skewlab.recipes.Recipe;
import skewlab.shuffle.Murmur3;

/** Profiles and previews as sheets. */
public final class KeySheets {
  private static final int MOST_NAMED_KEYS = 4;

  private KeySheets() {}

  public static Sheet ofProfile(Scenario scenario) {
    KeyProfile profile = scenario.profile();
    int partitions = scenario.job().partitions();
    List<String> hot =
        profile.hotKeys(partitions).stream()
            .limit(MOST_NAMED_KEYS)
            .map(
                key -> {
                  KeyKind kind = KeyKind.of(key.value(), profile);
                  return key.value().shortLabel()
                      + ": "
                      + Units.counted(key.rows(), "row")
                      + ". Looks like: "
                      + kind.label().toLowerCase(Locale.ROOT)
                      + ". "
                      + kind.usualFix()
                      + ".";
                })
            .toList();
    return new Sheet(
        ProfileText.headline(profile, partitions),
        ProfileText.facts(profile),
        ProfileText.certainty(profile),
        List.of(),
        List.of(
            ProfilePanels.landing(profile, partitions), ProfilePanels.ranks(profile, partitions)),
        Stream.concat(hot.stream(), scenario.cautions().stream()).toList(),
        List.of(),
        Optional.of(
            new Sheet.Table(
                List.of("key", "rows", "percent", "partition_of_" + partitions),
                profile.topKeys().size(),
                row -> {
                  KeyCount key = profile.topKeys().get(row);
                  return List.of(
                      key.value().label(),
                      String.valueOf(key.rows()),
                      percent(profile.shareOf(key.rows())),
                      String.valueOf(Murmur3.partitionOf(key.hash(), partitions)));
                })));
  }

  /** Code that changes the result is left out: it takes a deliberate choice, on the screen. */
  public static Sheet ofPreview(Preview preview, List<String> cautions, Language language) {
    KeyProfile profile = preview.profile();
    Optional<String> change =
        preview.changeOfResult().map(reason -> "This changes the result. " + reason);
    long[] before = preview.before().rows();
    long[] after = preview.after().rows();
    List<String> plan = List.of(PreviewText.fixes(preview) + ".");
    return new Sheet(
        PreviewText.headline(preview),
        profile.name()
            + " by "
            + Field.names(profile.columns())
            + " · "
            + preview.job().operation().label()
            + " · "
            + PreviewText.fixes(preview),
        preview.certainty(),
        Figure.allOf(preview),
        List.of(
            panel("Before", preview.before(), profile, ""),
            panel("After", preview.after(), profile, zoom(preview))),
        Stream.of(change.stream(), preview.assumptions().stream(), cautions.stream())
            .flatMap(each -> each)
            .toList(),
        List.of(
            change.isPresent()
                ? new Sheet.Section("Proposed fix", plan)
                : new Sheet.Section(
                    "Proposed fix",
                    plan,
                    language == Language.PYSPARK
                        ? "python"
                        : language.name().toLowerCase(Locale.ROOT),
                    Recipe.of(profile, preview.job(), preview.plan()).code(language))),
        Optional.of(
            new Sheet.Table(
                List.of("position", "rows_before", "rows_after"),
                Math.max(before.length, after.length),
                row ->
                    List.of(
                        String.valueOf(row),
                        row < before.length ? String.valueOf(before[row]) : "",
                        row < after.length ? String.valueOf(after[row]) : ""))));
  }

  public static Sheet ofDrift(Drift drift) {
    return new Sheet(
        drift.headline(),
        drift.facts(),
        drift.certainty(),
        List.of(),
        List.of(ShiftChart.of(drift)),
        drift.caution().stream().toList(),
        List.of(
            new Sheet.Section(
                "Shares that moved",
                drift.over(Drift.NOTABLE_POINTS).stream()
                    .map(
                        shift ->
                            shift.key().label()
                                + ": "
                                + shift.before().label()
                                + " → "
                                + shift.after().label()
                                + (shift.newlyHot() ? ", newly hot" : ""))
                    .toList())),
        Optional.of(
            new Sheet.Table(
                List.of("key", "percent_before", "percent_after", "points", "newly_hot"),
                drift.shifts().size(),
                row -> {
                  Drift.Shift shift = drift.shifts().get(row);
                  return List.of(
                      shift.key().label(),
                      shift.before().listed() ? percent(shift.before().value()) : "",
                      shift.after().listed() ? percent(shift.after().value()) : "",
                      percent(shift.points() / 100),
                      String.valueOf(shift.newlyHot()));
                })));
  }

  private static Panel panel(String side, Balance balance, KeyProfile profile, String zoom) {
    return new Panel(
        side + ": " + PreviewText.shape(balance) + zoom,
        "Rows per " + balance.unit().noun(),
        BalanceChart.of(balance, profile),
        bar -> "");
  }

  /** In the bold line, as the two charts have axes of their own. */
  private static String zoom(Preview preview) {
    double zoom = preview.before().largest() / (double) Math.max(1, preview.after().largest());
    return zoom >= 1.5 ? " (zoomed " + Units.times(zoom) + ")" : "";
  }

  private static String percent(double share) {
    return String.format(Locale.ROOT, "%.4f", 100 * share);
  }
}
