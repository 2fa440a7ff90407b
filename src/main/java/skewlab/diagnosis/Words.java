package skewlab.diagnosis;

import java.util.List;
import skewlab.base.Units;

/** Phrases that several findings share. */
public final class Words {
  private Words() {}

  /** A ratio that stays finite when the median is 0. */
  static String times(long amount, long median) {
    return Units.times((double) amount / Math.max(1, median));
  }

  static String time(long millis) {
    return Units.duration((double) millis);
  }

  static String bytes(long bytes) {
    return Units.bytes((double) bytes);
  }

  static String share(long part, long whole) {
    return Units.percent(Math.min(1, (double) part / Math.max(1, whole)));
  }

  /** a, b and c. */
  public static String list(List<String> items, String conjunction) {
    int last = items.size() - 1;
    return last < 1
        ? String.join("", items)
        : String.join(", ", items.subList(0, last)) + " " + conjunction + " " + items.get(last);
  }

  public static String capitalized(String text) {
    return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
  }
}
