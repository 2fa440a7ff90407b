package skewlab.diagnosis;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import skewlab.base.Units;
import skewlab.run.Application;
import skewlab.shuffle.KeyHash;
import skewlab.shuffle.Murmur3;

/** What the log alone can say of the hot key: which values hash to the hot partition. */
public final class KeyHint {
  /** Above this chance of a hit by accident, a hit is only a weak hint. */
  private static final double WEAK_COINCIDENCE = 1.0 / 3;

  /** Above this, it is not worth telling. */
  private static final double MOST_COINCIDENCE = 2.0 / 3;

  /** Where a value lands. */
  public record Landing(int partition, boolean hot, String sentence) {}

  private final String source;
  private final List<Key> keys;
  private final List<Boolean> nullSafe;
  private final int partitions;
  private final HotSpots spots;

  /** The hottest, and as many more as leave a hit meaningful. */
  private final HotSpots searched;

  private final List<Suspect> candidates = new ArrayList<>();
  private final String assumption;

  /**
   * Makes the hint for a shuffle.
   *
   * @param nullSafe for each key, whether it is compared with {@code <=>}
   */
  KeyHint(
      List<Key> keys,
      List<Boolean> nullSafe,
      boolean mayBeNull,
      int partitions,
      HotSpots spots,
      Application application) {
    source = "The " + application.origin().noun();
    this.keys = keys;
    this.nullSafe = nullSafe;
    this.partitions = partitions;
    this.spots = spots;
    assumption =
        application
            .vendor()
            .map(name -> " This assumes that " + name + " hashes as Apache Spark does.")
            .orElse("");
    boolean typesKnown =
        keys.stream().allMatch(key -> KeyHash.family(key.type()) != KeyHash.Family.UNSUPPORTED);
    if (mayBeNull && (typesKnown || !nullSafe.contains(true))) {
      candidates.add(Suspect.NULL);
    }
    if (keys.size() == 1) {
      candidates.addAll(Suspect.placeholdersOf(keys.get(0).type()));
    }
    int count = spots.numbers().size();
    while (count > 1 && coincidence(spots.hottest(count)) > WEAK_COINCIDENCE) {
      count--;
    }
    searched = spots.hottest(count);
  }

  public List<Key> keys() {
    return keys;
  }

  /** The placeholders that hash to a hot partition, the hottest's first. */
  public List<Suspect> suspects() {
    if (coincidence(searched) > MOST_COINCIDENCE) {
      return List.of();
    }
    return candidates.stream()
        .filter(value -> rankOf(value) >= 0)
        .sorted(Comparator.comparingInt(this::rankOf))
        .toList();
  }

  /** The suspect for one hot partition, the hottest being 0. */
  Optional<Suspect> suspectAt(int rank) {
    return suspects().stream().filter(value -> rankOf(value) == rank).findFirst();
  }

  /**
   * Places a key that the user typed: one value for each column, null for NULL.
   *
   * @param types each column's type, since the log does not always give it
   * @throws BadInputException if a value is not of its column's type, or that is not known
   */
  public Landing place(List<@Nullable String> values, List<@Nullable String> types) {
    int partition = partitionOf(values, types);
    int rank = spots.rankOf(partition);
    String outcome;
    if (spots.numbers().isEmpty()) {
      outcome = ", but the hot partition's number is not known.";
    } else if (rank < 0) {
      outcome =
          ". The hot one is "
              + spots.name(0)
              + ", so this is "
              + (spots.margin() == 0 ? "" : "probably ")
              + "not the key.";
    } else {
      outcome =
          (spots.margin() == 0 ? ", which is hot. " : ", and " + spots.name(rank) + " is hot. ")
              + Words.share(spots.width(), partitions)
              + " of all values would land there by chance.";
    }
    return new Landing(
        partition,
        rank >= 0,
        "It hashes to partition "
            + partition
            + " of "
            + Units.whole(partitions)
            + outcome
            + assumption);
  }

  Note note() {
    if (spots.numbers().isEmpty()) {
      return new Note(Note.Topic.KEY, source + " does not name the key", spots.whyUnknown());
    }
    String estimated = spots.margin() == 0 ? "" : " (estimated: AQE merged partitions)";
    String hot =
        "The hot partition is "
            + spots.name(0)
            + " of "
            + Units.whole(partitions)
            + estimated
            + ". ";
    List<Suspect> suspects = suspects();
    if (!suspects.isEmpty()) {
      Suspect first = suspects.get(0);
      int rank = rankOf(first);
      return new Note(
          Note.Topic.KEY,
          (coincidence(searched) > WEAK_COINCIDENCE
                  ? "Possible key: "
                  : rank == 0 ? "Likely key: " : "One likely key: ")
              + Words.list(suspects.stream().map(Suspect::label).toList(), "or"),
          first.label()
              + " hashes to partition "
              + partitionOf(first)
              + " of "
              + Units.whole(partitions)
              + ", and "
              + spots.name(rank)
              + (rank == 0 ? " is the hot one" : " is hot too, though not the hottest")
              + estimated
              + ". The chance of a coincidence is "
              + Units.percent(coincidence(searched))
              + "."
              + assumption);
    }
    if (coincidence(searched) > MOST_COINCIDENCE) {
      return new Note(
          Note.Topic.KEY,
          source + " does not name the key",
          hot + "With so few partitions, some placeholder would land there by chance.");
    }
    boolean allTried =
        keys.size() == 1 && KeyHash.family(keys.get(0).type()) != KeyHash.Family.UNSUPPORTED;
    List<String> tried = candidates.stream().map(Suspect::label).toList();
    return new Note(
        Note.Topic.KEY,
        allTried && spots.firm()
            ? "Likely a real value, not a placeholder"
            : source + " does not name the key",
        hot
            + (tried.isEmpty() ? "" : Words.list(tried, "and") + " would land elsewhere.")
            + (allTried ? "" : whyNoOthers())
            + assumption);
  }

  private String whyNoOthers() {
    if (keys.size() > 1) {
      return " With several key columns, no other values were tried.";
    }
    String type = keys.get(0).type();
    return type == null
        ? " " + source + " does not give the key's type, so no other value was tried."
        : " No values of type " + type + " were tried.";
  }

  /** The chance that at least one candidate lands on a hot partition that another key fills. */
  private double coincidence(HotSpots hot) {
    return 1 - Math.pow(1 - Math.min(1, (double) hot.width() / partitions), candidates.size());
  }

  private int rankOf(Suspect value) {
    return searched.rankOf(partitionOf(value));
  }

  private int partitionOf(Suspect value) {
    return partitionOf(
        Collections.nCopies(keys.size(), value.value()), keys.stream().map(Key::type).toList());
  }

  private int partitionOf(List<@Nullable String> values, List<@Nullable String> types) {
    int hash = Murmur3.SEED;
    for (int i = 0; i < keys.size(); i++) {
      hash = KeyHash.hash(values.get(i), types.get(i), nullSafe.get(i), hash);
    }
    return Murmur3.partitionOf(hash, partitions);
  }
}
