package skewlab.eventlog;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;

/**
 * Seeded harm to a log that leaves each line well-formed, and so reaches the code past the parser.
 */
public final class Damage {
  private static final Pattern NUMBER = Pattern.compile("(?<=\":)\\d+");
  private static final Pattern NAME = Pattern.compile("(?<=[{,]\")[A-Za-z ]+(?=\":)");
  private static final List<String> ODD_VALUES =
      List.of(
          "0", "-1", "1", "2147483647", "9223372036854775807", "1e30", "null", "\"7\"", "[]", "{}");

  private Damage() {}

  /** Drops, repeats and swaps lines, and gives fields odd values or other names. */
  public static String scrambled(String text, long seed) {
    Random random = new Random(seed);
    List<String> lines = new ArrayList<>(text.lines().toList());
    for (int harm = 1 + random.nextInt(30); harm > 0; harm--) {
      int at = 1 + random.nextInt(lines.size() - 1);
      switch (random.nextInt(8)) {
        case 0 -> lines.remove(at);
        case 1 -> lines.add(at, lines.get(random.nextInt(lines.size())));
        case 2 -> Collections.swap(lines, at, 1 + random.nextInt(lines.size() - 1));
        case 3, 4 -> lines.set(at, replaceSome(lines.get(at), NAME, List.of("Other"), random));
        default -> lines.set(at, replaceSome(lines.get(at), NUMBER, ODD_VALUES, random));
      }
    }
    return String.join("\n", lines) + "\n";
  }

  private static String replaceSome(String line, Pattern part, List<String> others, Random random) {
    return part.matcher(line)
        .replaceAll(
            found ->
                random.nextInt(10) == 0
                    ? others.get(random.nextInt(others.size()))
                    : found.group());
  }
}
