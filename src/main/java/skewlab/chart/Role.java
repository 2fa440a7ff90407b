package skewlab.chart;

/** What a shape means. A {@link Palette} gives it a colour. */
public enum Role {
  ORDINARY,
  /** The hot key or the straggler. A balanced chart has none. */
  HOT,
  /** A line to compare against, such as a median or a real run. */
  REFERENCE,
  /** The user's current choice. */
  SELECTED,
  GRID,
  LABEL
}
