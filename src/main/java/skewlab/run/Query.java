package skewlab.run;

/** A SQL execution, or a job outside any: what people think of as one piece of work. */
public record Query(boolean sql, long id, String description) {
  public String label() {
    return (sql ? "Query " : "Job ") + id;
  }
}
