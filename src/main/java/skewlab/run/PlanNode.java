package skewlab.run;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** One operator of a physical plan. Plans can be thousands deep, so no walk here recurses. */
public final class PlanNode {
  /** The metadata that holds a join's rows out over all tasks, where each task's are not known. */
  public static final String ROWS_OUT = "RowsOut";

  /** The metadata that holds the size of a scan's files, once the driver has listed them. */
  public static final String FILES_BYTES = "FilesBytes";

  /** The metadata that holds the id of the driver's metric for {@link #FILES_BYTES}. */
  public static final String FILES_BYTES_METRIC = "FilesBytesMetric";

  private final String name;
  private final String text;
  private final boolean isExchange;
  private Map<String, String> metadata;
  private final long[] metricIds;
  private final Map<SqlMetric, Long> namedMetricIds;
  private final @Nullable PlanNode parent;
  private final List<PlanNode> children = new ArrayList<>(1);

  /** Makes a node, as the last child so far of its parent. */
  public PlanNode(
      @Nullable PlanNode parent,
      String name,
      String text,
      Map<String, String> metadata,
      long[] metricIds,
      Map<SqlMetric, Long> namedMetricIds) {
    this.parent = parent;
    this.name = name;
    this.text = text;
    isExchange =
        name.contains("Exchange") && !name.startsWith("Reused") && !name.endsWith("Source");
    this.metadata = Map.copyOf(metadata);
    this.metricIds = metricIds.clone();
    this.namedMetricIds = Map.copyOf(namedMetricIds);
    if (parent != null) {
      parent.children.add(this);
    }
  }

  /** Such as SortMergeJoin. */
  public String name() {
    return name;
  }

  /** The node's line in the plan, with its arguments. */
  public String text() {
    return text;
  }

  /** A scan's Location, ReadSchema or Format; empty if it has none. */
  public String metadata(String key) {
    return metadata.getOrDefault(key, "");
  }

  public @Nullable PlanNode parent() {
    return parent;
  }

  public List<PlanNode> children() {
    return Collections.unmodifiableList(children);
  }

  /** Whether the nodes below run in another stage. Photon's Source is the reading end of one. */
  public boolean isExchange() {
    return isExchange;
  }

  public boolean isShuffle() {
    return isExchange() && !name.contains("Broadcast");
  }

  /** This node and those below it, parents first, going below only those that pass the test. */
  public List<PlanNode> walk(Predicate<PlanNode> enter) {
    List<PlanNode> found = new ArrayList<>();
    Deque<PlanNode> pending = new ArrayDeque<>(List.of(this));
    while (!pending.isEmpty()) {
      PlanNode node = pending.pop();
      found.add(node);
      if (enter.test(node)) {
        for (int i = node.children.size() - 1; i >= 0; i--) {
          pending.push(node.children.get(i));
        }
      }
    }
    return found;
  }

  /** Whether the two are one operator, reused or seen in two versions of a plan. */
  public boolean sharesMetricsWith(PlanNode other) {
    return metricIds.length > 0
        && LongStream.of(other.metricIds).anyMatch(id -> id == metricIds[0]);
  }

  /**
   * The driver's metrics come after the plan. A run has copies of the builder's nodes, so none
   * changes.
   */
  void takeFilesBytes(Map<String, Long> driverMetrics) {
    Long bytes = driverMetrics.get(metadata(FILES_BYTES_METRIC));
    if (bytes != null) {
      Map<String, String> sized = new HashMap<>(metadata);
      sized.put(FILES_BYTES, bytes.toString());
      metadata = Map.copyOf(sized);
    }
  }

  long metricId(SqlMetric metric) {
    return namedMetricIds.getOrDefault(metric, -1L);
  }

  long[] metricIds() {
    return metricIds;
  }

  PlanNode with(
      @Nullable PlanNode newParent,
      String newName,
      String newText,
      UnaryOperator<String> location) {
    Map<String, String> changed = new HashMap<>(metadata);
    changed.computeIfPresent("Location", (key, old) -> location.apply(old));
    return new PlanNode(newParent, newName, newText, changed, metricIds, namedMetricIds);
  }

  SavedRun.Node saved(int parentPosition) {
    return new SavedRun.Node(
        parentPosition,
        name,
        text,
        metadata,
        LongStream.of(metricIds).boxed().toList(),
        namedMetricIds);
  }
}
