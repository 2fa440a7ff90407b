package skewlab.keys;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.commons.io.IOUtils;

/** The tables behind the sample log, as queries that make the same rows every time. */
public final class SampleData {
  public static final DataSource ORDERS = table("orders");
  public static final DataSource CUSTOMERS = table("customers");
  public static final String KEY = "customer_id";

  private SampleData() {}

  private static DataSource table(String name) {
    try {
      return DataSource.ofQuery(IOUtils.resourceToString("/skewlab/sample/" + name + ".sql", UTF_8))
          .named(name);
    } catch (IOException missing) {
      throw new UncheckedIOException(missing);
    }
  }
}
