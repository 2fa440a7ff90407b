package skewlab.base;

import java.util.Locale;

/** The names of constants in JSON, in lesson files and on the command line. */
public final class Ids {
  private Ids() {}

  /** DROP_NULLS is drop-nulls. */
  public static String of(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
