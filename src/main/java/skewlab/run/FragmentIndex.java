package skewlab.run;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Finds the part of a query's plan that a stage ran, among all versions of the plan. */
final class FragmentIndex {
  private static final String CODEGEN = "WholeStageCodegen (";

  private final List<Fragment> fragments = new ArrayList<>();
  private final Map<Long, List<Integer>> byMetric = new HashMap<>();
  private final Map<String, List<Integer>> byCodegenStage = new HashMap<>();

  /** Takes the versions oldest first. */
  FragmentIndex(List<PlanNode> versions) {
    for (int version = versions.size() - 1; version >= 0; version--) {
      Fragment.allOf(versions.get(version)).forEach(this::add);
    }
  }

  private void add(Fragment fragment) {
    Integer position = fragments.size();
    fragments.add(fragment);
    for (Long id : fragment.metricIds()) {
      byMetric.computeIfAbsent(id, any -> new ArrayList<>(1)).add(position);
    }
    for (PlanNode node : fragment.nodes()) {
      if (node.name().startsWith(CODEGEN)) {
        byCodegenStage.computeIfAbsent(node.name(), any -> new ArrayList<>(1)).add(position);
      }
    }
  }

  /** By the metrics that it updated or, if no task has finished, by its generated code's number. */
  @Nullable Fragment find(Set<Long> metricIds, List<String> scopes) {
    Fragment found = mostOften(metricIds, byMetric);
    return found != null ? found : mostOften(scopes, byCodegenStage);
  }

  /** A tie goes to the latest version. */
  private <K> @Nullable Fragment mostOften(Collection<K> keys, Map<K, List<Integer>> index) {
    Map<Integer, Integer> votes = new TreeMap<>();
    for (K key : keys) {
      for (Integer position : index.getOrDefault(key, List.of())) {
        votes.merge(position, 1, Integer::sum);
      }
    }
    return votes.isEmpty()
        ? null
        : fragments.get(Collections.max(votes.entrySet(), Map.Entry.comparingByValue()).getKey());
  }
}
