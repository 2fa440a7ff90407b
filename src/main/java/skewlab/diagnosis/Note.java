package skewlab.diagnosis;

/** Something more that an expert would say of a stage: a title that stands alone, and why. */
public record Note(Topic topic, String title, String text) {
  public enum Topic {
    FAILURE,
    KEY,
    AQE,
    CORES,
    SPILL
  }
}
