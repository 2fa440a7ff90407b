package skewlab.fixes;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import skewlab.base.Aliases;
import skewlab.keys.KeyCount;
import skewlab.keys.KeyProfile;
import skewlab.keys.KeyValue;
import skewlab.keys.SaltCounts;
import skewlab.keys.TableInfo;

/** Swaps key values and table names for aliases, or back. Hashes stay, and so every figure does. */
public record Renaming(UnaryOperator<String> values, UnaryOperator<String> names) {
  public static final Renaming NONE = new Renaming(text -> text, text -> text);

  public static Renaming hiding(@Nullable Aliases aliases) {
    return aliases == null ? NONE : new Renaming(aliases::value, name -> aliases.of("table", name));
  }

  /** A table that was named from a hidden log has its whole path's alias for a name. */
  public static Renaming revealing(@Nullable Aliases aliases) {
    return aliases == null
        ? NONE
        : new Renaming(aliases::reveal, name -> aliases.reveal(name).replaceFirst(".*/(?=.)", ""));
  }

  public KeyValue of(KeyValue key) {
    return KeyValue.of(
        key.parts().stream()
            .map(part -> part == null ? null : values.apply(part))
            .toArray(String[]::new));
  }

  public KeyProfile of(KeyProfile profile) {
    return new KeyProfile(
        names.apply(profile.name()),
        profile.columns(),
        profile.origin(),
        profile.size(),
        profile.nullRows(),
        profile.distinctKeys(),
        profile.topKeys().stream()
            .map(key -> new KeyCount(of(key.value()), key.rows(), key.hash(), key.mapShare()))
            .toList(),
        profile.spreads(),
        profile.saltCounts().stream()
            .map(counts -> new SaltCounts(of(counts.key()), counts.salt(), counts.rows()))
            .toList(),
        profile.ranks(),
        profile.partitions());
  }

  public TableInfo of(TableInfo table) {
    return new TableInfo(
        table.columns(),
        table.firstRows().stream().map(row -> of(new KeyValue(row)).parts()).toList(),
        table.options());
  }

  public OtherSide of(OtherSide other) {
    Map<KeyValue, Long> matches = new HashMap<>();
    other.matches().forEach((key, rows) -> matches.put(of(key), rows));
    return new OtherSide(
        names.apply(other.name()),
        other.keys(),
        other.rows(),
        other.bytes(),
        other.source(),
        matches);
  }

  public Job of(Job job) {
    return job.with(of(job.other()));
  }

  public FixPlan of(FixPlan plan) {
    return plan.dropping(of(plan.dropped()))
        .splitting(of(plan.split()))
        .with(plan.salting().of(of(plan.salting().keys())));
  }

  public Preview of(Preview preview) {
    return Preview.of(of(preview.profile()), of(preview.job()), of(preview.plan()));
  }

  public Scenario of(Scenario scenario) {
    return scenario.at(of(scenario.profile()), of(scenario.job()));
  }

  public LabState of(LabState lab) {
    return new LabState(
        of(lab.scenario()), of(lab.plan()), lab.pinned().stream().map(this::of).toList());
  }

  private KeySelection of(KeySelection selection) {
    return new KeySelection(selection.nulls(), of(selection.values()));
  }

  private List<KeyValue> of(List<KeyValue> keys) {
    return keys.stream().map(this::of).toList();
  }
}
