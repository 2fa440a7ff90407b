package skewlab.base;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;

/** Figures as people read them, the same on every screen and in every locale. */
public final class Units {
  private static final List<String> BYTE_UNITS = List.of("B", "KiB", "MiB", "GiB", "TiB", "PiB");
  private static final List<String> COUNT_UNITS = List.of("", "k", "M", "B", "T");

  private Units() {}

  /** Every digit: 95,113. */
  public static String whole(long count) {
    // A report says this of every stage, and String.format would take a tenth of its time.
    StringBuilder digits = new StringBuilder(Long.toString(count));
    for (int at = digits.length() - 3; at > (count < 0 ? 1 : 0); at -= 3) {
      digits.insert(at, ',');
    }
    return digits.toString();
  }

  /** Every digit, and a noun with a regular plural: 1 task, 1,200 tasks. */
  public static String counted(long count, String noun) {
    return whole(count) + " " + noun + (count == 1 ? "" : "s");
  }

  /** A rounded count: 950, 2.1 M, 300 k. */
  public static String compact(double count) {
    return scaled(count, 1000, COUNT_UNITS);
  }

  /** A rounded size: 1.4 GiB, 77 MiB. */
  public static String bytes(double bytes) {
    return scaled(bytes, 1024, BYTE_UNITS);
  }

  /** A rounded time: 147 ms, 5.6 s, 3 min 12 s, 2 h 5 min. */
  public static String duration(double millis) {
    if (millis < 999.5) {
      return rounded(millis) + " ms";
    }
    long seconds = Math.round(millis / 1000);
    if (seconds < 60) {
      return rounded(millis / 1000) + " s";
    }
    if (seconds < 3600) {
      return sexagesimal(seconds, "min", "s");
    }
    return sexagesimal(Math.round(millis / 60_000), "h", "min");
  }

  /** A ratio: 1.7×, 69×. */
  public static String times(double ratio) {
    return rounded(ratio) + "×";
  }

  /** A share of a whole, which never rounds to none or all of it: 4.2%, 32%, under 0.1%. */
  public static String percent(double share) {
    if (share > 0 && share < 0.001) {
      return "<0.1%";
    }
    return share < 1 && share >= 0.995 ? ">99%" : rounded(share * 100) + "%";
  }

  /** As it would be typed: 5, 2.5. */
  public static String plain(double value) {
    return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
  }

  private static String scaled(double value, int step, List<String> units) {
    int unit = 0;
    while (Math.round(Math.abs(value)) >= step && unit < units.size() - 1) {
      value /= step;
      unit++;
    }
    return (rounded(value) + " " + units.get(unit)).strip();
  }

  private static String sexagesimal(long smalls, String large, String small) {
    return whole(smalls / 60)
        + " "
        + large
        + (smalls % 60 == 0 ? "" : " " + smalls % 60 + " " + small);
  }

  /** One decimal below ten, where it still matters. */
  private static String rounded(double value) {
    if (Math.abs(value) >= 10 || value == Math.rint(value)) {
      return whole(Math.round(value));
    }
    return BigDecimal.valueOf(value)
        .setScale(1, RoundingMode.HALF_UP)
        .stripTrailingZeros()
        .toPlainString();
  }
}
