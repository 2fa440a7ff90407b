package skewlab.keys;

import skewlab.base.Resources;

/** The tables behind the sample log, as queries that make the same rows every time. */
public final class SampleData {
  public static final DataSource ORDERS = table("orders");
  public static final DataSource CUSTOMERS = table("customers");
  public static final String KEY = "customer_id";

  private SampleData() {}

  private static DataSource table(String name) {
    return DataSource.ofQuery(Resources.text("sample/" + name + ".sql")).named(name);
  }
}
