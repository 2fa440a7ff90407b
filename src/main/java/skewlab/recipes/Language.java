package skewlab.recipes;

public enum Language {
  PYSPARK("PySpark"),
  SCALA("Scala"),
  SQL("SQL");

  private final String label;

  Language(String label) {
    this.label = label;
  }

  public String label() {
    return label;
  }
}
