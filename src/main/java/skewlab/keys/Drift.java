package skewlab.keys;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import skewlab.base.BadInputException;
import skewlab.base.Certainty;
import skewlab.base.Units;

/**
 * How the keys' shares moved between two profiles.
 *
 * @param shifts the largest first
 */
public record Drift(KeyProfile before, KeyProfile after, List<Shift> shifts) {
  /**
   * A key's share of all rows.
   *
   * @param listed false for a key below the profile's list, whose share is then the most it can be
   */
  public record Share(double value, boolean listed) {
    public String label() {
      return listed
          ? Units.percent(value)
          : value == 0 ? "none" : value < 0.001 ? "<0.1%" : "≤" + Units.percent(value);
    }
  }

  /** One key in both profiles. It is newly hot if it is hot now and was not before. */
  public record Shift(KeyValue key, Share before, Share after, boolean newlyHot) {
    /** In percentage points. Where a share is only bounded, this is the least that it moved. */
    public double points() {
      double moved = 100 * (after.value() - before.value());
      return !before.listed() ? Math.max(0, moved) : !after.listed() ? Math.min(0, moved) : moved;
    }

    public String pointsLabel() {
      return Math.abs(points()) < 0.05 ? "0" : String.format(Locale.US, "%+.1f", points());
    }
  }

  /** Less than this is not news. */
  public static final double NOTABLE_POINTS = 1;

  public static Drift between(KeyProfile before, KeyProfile after) {
    if (before.columns().size() != after.columns().size()) {
      throw new BadInputException(
          "The two profiles are of different keys: "
              + Field.names(before.columns())
              + ", and "
              + Field.names(after.columns())
              + ".");
    }
    List<KeyCount> wasHot = before.hotKeys(KeyProfile.USUAL_PARTITIONS);
    List<KeyCount> isHot = after.hotKeys(KeyProfile.USUAL_PARTITIONS);
    List<KeyCount> unmatched = new ArrayList<>(before.topKeys());
    List<Shift> shifts = new ArrayList<>();
    for (KeyCount now : after.topKeys()) {
      Optional<KeyCount> then =
          unmatched.stream().filter(old -> isSame(old, before, now, after)).findFirst();
      then.ifPresent(unmatched::remove);
      Share earlier = then.map(old -> shareOf(old, before)).orElse(unlisted(before));
      boolean wasCool =
          then.map(old -> !wasHot.contains(old))
              .orElse(earlier.value() < after.shareOf(now.rows()) / 2);
      shifts.add(
          new Shift(now.value(), earlier, shareOf(now, after), isHot.contains(now) && wasCool));
    }
    unmatched.forEach(
        old -> shifts.add(new Shift(old.value(), shareOf(old, before), unlisted(after), false)));
    shifts.sort(Comparator.comparingDouble(shift -> -Math.abs(shift.points())));
    return new Drift(before, after, List.copyOf(shifts));
  }

  public List<Shift> over(double points) {
    // A hair over, so that 10% to 15% is not more than 5 points by a rounding error.
    return shifts.stream().filter(shift -> Math.abs(shift.points()) > points + 1e-9).toList();
  }

  public Certainty certainty() {
    return before.origin().isCounted() && after.origin().isCounted()
        ? Certainty.MEASURED
        : Certainty.ESTIMATED;
  }

  public String headline() {
    Optional<Shift> news = shifts.stream().filter(Shift::newlyHot).findFirst();
    if (news.isPresent()) {
      return news.get().key().shortLabel()
          + " is a new hot key, with "
          + news.get().after().label()
          + " of the rows";
    }
    return over(NOTABLE_POINTS).stream()
        .findFirst()
        .map(
            shift ->
                shift.key().shortLabel()
                    + (shift.points() > 0 ? " grew" : " fell")
                    + " from "
                    + shift.before().label()
                    + " of the rows to "
                    + shift.after().label())
        .orElse("No key's share moved by more than a point");
  }

  public String facts() {
    return after.name()
        + " by "
        + Field.names(after.columns())
        + " · "
        + Units.compact((double) before.totalRows())
        + " rows before, "
        + Units.compact((double) after.totalRows())
        + " after";
  }

  /** What to bear in mind, if the two may not be of the same thing. */
  public Optional<String> caution() {
    return Field.names(before.columns()).equalsIgnoreCase(Field.names(after.columns()))
        ? Optional.empty()
        : Optional.of(
            "The key is "
                + Field.names(before.columns())
                + " before and "
                + Field.names(after.columns())
                + " after.");
  }

  /** By hash too, since a time or a collated string can be spelled in several ways. */
  private static boolean isSame(KeyCount old, KeyProfile before, KeyCount now, KeyProfile after) {
    return old.value().equals(now.value())
        || (old.hash() == now.hash()
            && old.value().hasNull() == now.value().hasNull()
            && before.columns().size() == 1
            && before.columns().get(0).type().equals(after.columns().get(0).type()));
  }

  private static Share shareOf(KeyCount key, KeyProfile profile) {
    return new Share(profile.shareOf(key.rows()), true);
  }

  private static Share unlisted(KeyProfile profile) {
    long rest = profile.totalRows() - profile.topKeys().stream().mapToLong(KeyCount::rows).sum();
    return new Share(
        profile.shareOf(Math.min(rest, profile.topKeys().get(profile.topKeys().size() - 1).rows())),
        false);
  }
}
