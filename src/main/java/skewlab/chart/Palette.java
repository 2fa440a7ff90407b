package skewlab.chart;

/** A theme's colours as CSS text, for every painter. Marks have 3:1 contrast and text 4.5:1. */
public enum Palette {
  LIGHT,
  DARK;

  public String colour(Role role) {
    return switch (role) {
      case ORDINARY -> either("#8C959F", "#6E7681");
      case HOT -> either("#B84A00", "#F0883E");
      case REFERENCE -> either("#24292F", "#E6EDF3");
      case SELECTED -> either("#0969DA", "#58A6FF");
      case GRID -> either("#E6EAEE", "#262C34");
      case LABEL -> either("#57606A", "#9DA7B1");
    };
  }

  private String either(String light, String dark) {
    return this == LIGHT ? light : dark;
  }
}
