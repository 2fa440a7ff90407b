package skewlab.diagnosis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntToLongFunction;
import skewlab.run.Place;
import skewlab.run.Rows;

/** Looks for an executor or a host on which every task is slow. */
final class SlowPlaces {
  /** What first tasks alone must lose before warm-up no longer explains it. */
  private static final long BEYOND_WARM_UP_MILLIS = 10_000;

  record Found(String name, Culprits culprits, long millis, long othersMillis) {}

  /** A place's pace, from its tasks after the first wave if it had any. */
  private record Pace(String name, List<Integer> rows, long millis, boolean warm) {}

  private SlowPlaces() {}

  static Optional<Found> find(Facts facts, IntToLongFunction millis) {
    return find(facts, millis, place -> "executor " + place.executor())
        .map(executor -> wholeHost(facts, millis).orElse(executor))
        .or(() -> wholeHost(facts, millis));
  }

  private static Optional<Found> wholeHost(Facts facts, IntToLongFunction millis) {
    return find(facts, millis, place -> "host " + place.host())
        .filter(
            host -> host.culprits().rows().stream().map(facts.tasks::place).distinct().count() > 1);
  }

  private static Optional<Found> find(
      Facts facts, IntToLongFunction millis, Function<Place, String> nameOf) {
    Map<Place, String> names = new HashMap<>();
    Map<String, List<Integer>> groups = new TreeMap<>();
    for (int row : facts.partitions.finished()) {
      String name = names.computeIfAbsent(facts.tasks.place(row), nameOf);
      groups.computeIfAbsent(name, any -> new ArrayList<>()).add(row);
    }
    if (groups.size() < 2) {
      return Optional.empty();
    }
    List<Pace> paces = new ArrayList<>();
    groups.forEach((name, rows) -> paces.add(pace(facts, name, rows, millis)));
    paces.sort(Comparator.comparingLong(Pace::millis));
    long usual = paces.get((paces.size() - 1) / 2).millis();
    List<Pace> slow =
        paces.stream()
            .filter(pace -> pace.rows().size() >= 2 && Thresholds.isSlow(pace.millis(), usual))
            .filter(pace -> pace.warm() || pace.millis() - usual >= BEYOND_WARM_UP_MILLIS)
            .toList();
    if (slow.isEmpty()) {
      return Optional.empty();
    }
    Pace slowest = slow.get(slow.size() - 1);
    int[] rows = slow.stream().flatMap(pace -> pace.rows().stream()).mapToInt(row -> row).toArray();
    return Optional.of(
        new Found(
            slowest.name() + (slow.size() == 1 ? "" : " and " + (slow.size() - 1) + " more"),
            Culprits.slowestFirst(facts.partitions, rows, Measure.BYTES),
            slowest.millis(),
            usual));
  }

  private static Pace pace(Facts facts, String name, List<Integer> rows, IntToLongFunction millis) {
    int[] all = rows.stream().mapToInt(row -> row).toArray();
    int[] warm = Rows.where(all, row -> !facts.warmUp().isInFirstWave(row));
    // One late task proves nothing about its executor; the lower median needs most to be slow.
    long[] times = Rows.values(warm.length >= 2 ? warm : all, millis);
    Arrays.sort(times);
    return new Pace(name, rows, times[(times.length - 1) / 2], warm.length >= 2);
  }
}
