package skewlab.chart;

/** All that a painter must be able to draw. */
public sealed interface Shape {
  Role role();

  record Box(Area area, double cornerRadius, Role role) implements Shape {}

  record Dot(double x, double y, double radius, Role role) implements Shape {}

  record Line(double fromX, double fromY, double toX, double toY, double width, Role role)
      implements Shape {}

  /** Text in the frame's font size, from the area's left edge and centred on its height. */
  record Text(String text, Area area, boolean bold, Role role) implements Shape {}
}
