package skewlab.compare;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import skewlab.diagnosis.Diagnosis;
import skewlab.diagnosis.StageDiagnosis;

/**
 * Two runs with their stages paired by plan, since a fix changes the ids.
 *
 * @param pairs in the first run's order, worst first, and then the stages that only the second has
 */
public record Comparison(Diagnosis before, Diagnosis after, List<StagePair> pairs) {
  private static final double LEAST_LIKENESS = 0.4;

  /** Beyond this many of the worst stages, only those with the very same plan are paired. */
  private static final int MOST_SEARCHED = 500;

  public static Comparison of(Diagnosis before, Diagnosis after) {
    Map<Signature, Deque<StageDiagnosis>> free = new LinkedHashMap<>();
    inOrder(after)
        .forEach(
            stage ->
                free.computeIfAbsent(Signature.of(stage), unused -> new ArrayDeque<>()).add(stage));
    Map<StageDiagnosis, StageDiagnosis> partners = new HashMap<>();
    Map<StageDiagnosis, Signature> signatures = new HashMap<>();
    // Stages with the same plan pair off in the order in which they ran.
    for (StageDiagnosis stage : inOrder(before)) {
      Signature signature = signatures.computeIfAbsent(stage, Signature::of);
      if (free.containsKey(signature)) {
        partners.put(stage, take(free, signature));
      }
    }
    before.stages().stream()
        .filter(stage -> !partners.containsKey(stage))
        .limit(MOST_SEARCHED)
        .toList()
        .forEach(
            stage -> {
              Signature own = requireNonNull(signatures.get(stage));
              free.keySet().stream()
                  .max(Comparator.comparingDouble(own::likeness))
                  .filter(best -> own.likeness(best) >= LEAST_LIKENESS)
                  .ifPresent(best -> partners.put(stage, take(free, best)));
            });
    return paired(before, after, partners);
  }

  /** With the user's own choice of a partner, or of none. Its old partner is left without. */
  public Comparison pairing(StageDiagnosis first, @Nullable StageDiagnosis second) {
    Map<StageDiagnosis, StageDiagnosis> partners = new HashMap<>();
    for (StagePair pair : pairs) {
      if (pair.before() != null
          && pair.after() != null
          && !pair.before().equals(first)
          && !pair.after().equals(second)) {
        partners.put(pair.before(), pair.after());
      }
    }
    if (second != null) {
      partners.put(first, second);
    }
    return paired(before, after, partners);
  }

  /** The same, by the stages' labels. A label that names no stage stands for none. */
  public Comparison pairing(Map<String, String> labels) {
    Comparison corrected = this;
    for (Map.Entry<String, String> pair : labels.entrySet()) {
      Optional<StageDiagnosis> first = before.labelled(pair.getKey());
      corrected =
          first.isEmpty()
              ? corrected
              : corrected.pairing(first.get(), after.labelled(pair.getValue()).orElse(null));
    }
    return corrected;
  }

  private static Comparison paired(
      Diagnosis before, Diagnosis after, Map<StageDiagnosis, StageDiagnosis> partners) {
    Set<StageDiagnosis> taken = new HashSet<>(partners.values());
    return new Comparison(
        before,
        after,
        Stream.concat(
                before.stages().stream().map(stage -> new StagePair(stage, partners.get(stage))),
                after.stages().stream()
                    .filter(stage -> !taken.contains(stage))
                    .map(stage -> new StagePair(null, stage)))
            .toList());
  }

  private static StageDiagnosis take(
      Map<Signature, Deque<StageDiagnosis>> free, Signature signature) {
    Deque<StageDiagnosis> stages = requireNonNull(free.get(signature));
    if (stages.size() == 1) {
      free.remove(signature);
    }
    return stages.remove();
  }

  /** First attempts first, so that a retry does not push its followers out of step. */
  private static List<StageDiagnosis> inOrder(Diagnosis run) {
    return run.stages().stream()
        .sorted(
            Comparator.<StageDiagnosis>comparingInt(stage -> stage.stage().attempt())
                .thenComparingInt(stage -> stage.stage().id()))
        .toList();
  }
}
