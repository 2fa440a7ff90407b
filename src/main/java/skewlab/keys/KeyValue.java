package skewlab.keys;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import skewlab.base.Placeholders;
import skewlab.shuffle.SqlText;

/**
 * One value of a key: a text, or null, for each of the key's columns. The texts are those that
 * {@link SqlText#literal} turns back into the values.
 */
public record KeyValue(List<@Nullable String> parts) {
  /** Stands for a hot key that a log could not name. */
  public static final KeyValue UNNAMED = new KeyValue(List.of());

  public static KeyValue of(@Nullable String... parts) {
    return new KeyValue(Collections.unmodifiableList(Arrays.asList(parts.clone())));
  }

  public static KeyValue allNull(int columns) {
    return of(new String[columns]);
  }

  /** Such a key matches nothing in a join on {@code =}. */
  public boolean hasNull() {
    return parts.stream().anyMatch(Objects::isNull);
  }

  /** Whether it looks like a value that is written where the true one is missing. */
  public boolean looksLikePlaceholder() {
    return !parts.isEmpty()
        && parts.stream().allMatch(part -> part != null && Placeholders.includes(part));
  }

  /** For people. A text that could be taken for a null, or not be seen, is in quotes. */
  public String label() {
    if (parts.isEmpty()) {
      return "the unnamed key";
    }
    String joined = parts.stream().map(KeyValue::label).collect(joining(", "));
    return parts.size() == 1 ? joined : "(" + joined + ")";
  }

  /** The label, shortened in the middle to fit a sentence or a chart. */
  public String shortLabel() {
    int[] letters = label().codePoints().toArray();
    return letters.length <= 28
        ? label()
        : new String(letters, 0, 15) + "…" + new String(letters, letters.length - 10, 10);
  }

  private static String label(@Nullable String part) {
    if (part == null) {
      return "NULL";
    }
    boolean plain =
        !part.isEmpty()
            && part.strip().equals(part)
            && !part.equalsIgnoreCase("null")
            && part.chars().noneMatch(Character::isISOControl);
    return plain ? part : SqlText.string(part);
  }
}
