package skewlab.diagnosis;

import java.util.List;
import org.jspecify.annotations.Nullable;
import skewlab.shuffle.KeyHash;

/**
 * A value that often stands for "no value", and so is often hot.
 *
 * @param value null for the null key
 */
public record Suspect(@Nullable String value) {
  static final Suspect NULL = new Suspect(null);

  /** NULL, UNKNOWN, -1; the empty string is ''. */
  public String label() {
    return value == null ? "NULL" : value.isEmpty() ? "''" : value;
  }

  /** The placeholders that a key of this type can hold. */
  static List<Suspect> placeholdersOf(@Nullable String type) {
    List<String> values =
        switch (KeyHash.family(type)) {
          case STRING -> List.of("", "UNKNOWN", "N/A", "DEFAULT", "-1", "0");
          case INT, LONG, DECIMAL, FLOAT, DOUBLE -> List.of("-1", "0");
          default -> List.of();
        };
    return values.stream().map(Suspect::new).toList();
  }
}
