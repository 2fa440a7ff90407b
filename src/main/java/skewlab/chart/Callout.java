package skewlab.chart;

/** A direct label on one item's mark. Earlier callouts win where two would overlap. */
public record Callout(int item, String text) {}
