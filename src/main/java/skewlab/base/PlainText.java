package skewlab.base;

import java.util.regex.Pattern;

/** Text from outside, made fit for one line of a terminal or an export. */
public final class PlainText {
  /** Control characters, those that reorder text, and what XML cannot hold. */
  private static final Pattern UNPRINTABLE =
      Pattern.compile(
          "[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\x{FFFE}\\x{FFFF}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}]");

  private PlainText() {}

  public static String of(String text) {
    return UNPRINTABLE.matcher(text).replaceAll(" ");
  }
}
