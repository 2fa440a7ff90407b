package skewlab.chart;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import skewlab.compare.StagePair;
import skewlab.diagnosis.Measure;
import skewlab.diagnosis.StageDiagnosis;
import skewlab.run.Rows;

/** A pair's distributions, each two on one axis. */
public final class ComparisonPanels {
  private ComparisonPanels() {}

  /** Durations before and after, and then sizes; of the sides that there are. */
  public static List<Panel> of(StagePair pair) {
    return Stream.of(Quantity.MILLIS, Quantity.BYTES)
        .flatMap(
            quantity -> {
              long top =
                  Stream.of(pair.before(), pair.after())
                      .filter(Objects::nonNull)
                      .flatMapToLong(
                          stage ->
                              IntStream.of(stage.partitions().all())
                                  .mapToLong(value(stage, quantity)))
                      .max()
                      .orElse(0);
              List<Panel> panels = new ArrayList<>();
              Optional.ofNullable(pair.before())
                  .ifPresent(stage -> panels.add(panel("Before", stage, quantity, top)));
              Optional.ofNullable(pair.after())
                  .ifPresent(stage -> panels.add(panel("After", stage, quantity, top)));
              return panels.stream();
            })
        .toList();
  }

  private static Panel panel(String side, StageDiagnosis stage, Quantity quantity, long top) {
    IntToLongFunction value = value(stage, quantity);
    int[] rows = Rows.sorted(stage.partitions().all(), row -> -value.applyAsLong(row));
    long[] values = Rows.values(rows, value);
    Set<Integer> blamed =
        new HashSet<>(stage.verdict().isDataSkew() ? stage.culprits().rows() : List.of());
    long median = values[(values.length - 1) / 2];
    return new Panel(
        side
            + ": "
            + (quantity == Quantity.MILLIS ? "longest " : "largest ")
            + quantity.format((double) values[0])
            + ", median "
            + quantity.format((double) median),
        (quantity == Quantity.MILLIS ? "Duration of" : "Bytes read by") + " each task, sorted",
        new BarChart(
                values,
                Rows.values(rows, row -> blamed.contains(row) ? value.applyAsLong(row) : 0),
                quantity,
                "rank")
            .reaching(top),
        item -> new ChartWords(stage).explain(rows[item]));
  }

  private static IntToLongFunction value(StageDiagnosis stage, Quantity quantity) {
    return quantity == Quantity.MILLIS
        ? stage.partitions()::millis
        : row -> stage.size(Measure.BYTES, row);
  }
}
