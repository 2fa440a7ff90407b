package skewlab.base;

/** How a figure is known. Every figure in the product carries one. */
public enum Certainty {
  /** Read from a log or a real run. */
  MEASURED("Measured"),
  /** Computed, and equal to what Spark would do. */
  EXACT("Exact"),
  /** Computed under assumptions, which are stated beside it. */
  ESTIMATED("Estimated");

  private final String label;

  Certainty(String label) {
    this.label = label;
  }

  public String label() {
    return label;
  }
}
