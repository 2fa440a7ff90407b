package skewlab.chart;

/** A theme's colours as CSS text, for every painter. Marks have 3:1 contrast and text 4.5:1. */
public enum Palette {
  LIGHT;

  public String colour(Role role) {
    return switch (role) {
      case ORDINARY -> "#8C959F";
      case HOT -> "#B84A00";
      case REFERENCE -> "#24292F";
      case SELECTED -> "#0969DA";
      case GRID -> "#E6EAEE";
      case LABEL -> "#57606A";
    };
  }
}
