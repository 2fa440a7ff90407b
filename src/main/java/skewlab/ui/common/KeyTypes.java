package skewlab.ui.common;

import java.util.List;

/** The types on offer where nothing says what a key's type is. */
public final class KeyTypes {
  public static final List<String> COMMON =
      List.of("string", "int", "bigint", "date", "double", "boolean");

  private KeyTypes() {}
}
