package skewlab.spark;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import skewlab.base.Progress;
import skewlab.keys.Cluster;
import skewlab.keys.DataSource;
import skewlab.keys.KeyedData;

/** Sends each request to the Spark that has its data: the local one, or a cluster's. */
public final class SparkHub implements AutoCloseable {
  /** What to add to each child's JVM options and environment. */
  public record Launch(List<String> jvmOptions, Map<String, String> environment) {
    public static final Launch PLAIN = new Launch(List.of(), Map.of());
  }

  private final Launch launch;
  private final Map<String, Worker> clusters = new ConcurrentHashMap<>();
  private volatile Worker local;
  private volatile Consumer<String> statusListener = text -> {};

  public SparkHub(Launch launch) {
    this.launch = launch;
    local = worker(SparkSettings.DEFAULTS, null);
  }

  public SparkService service() {
    return (SparkService)
        Proxy.newProxyInstance(
            SparkService.class.getClassLoader(),
            new Class<?>[] {SparkService.class},
            (proxy, method, arguments) ->
                method.getDeclaringClass() == Object.class
                    ? method.invoke(this, arguments)
                    : workerFor(arguments[0]).call(method, arguments));
  }

  /** Stops local Spark if these differ from its settings. It starts with them when next needed. */
  public synchronized void configure(SparkSettings settings) {
    if (!local.start().settings().equals(settings)) {
      local.close();
      local = worker(settings, null);
    }
  }

  /** Keeps the cluster's token, in memory only, for the sources on it. Contacts nothing yet. */
  public synchronized void use(Cluster cluster) {
    Worker known = clusters.get(cluster.address());
    if (known == null || !cluster.equals(known.start().cluster())) {
      clusters.put(cluster.address(), worker(SparkSettings.DEFAULTS, cluster));
      Optional.ofNullable(known).ifPresent(Worker::close);
    }
  }

  /** The listener hears the status now, and later from any thread. */
  public void watchStatus(Consumer<String> listener) {
    statusListener = listener;
    listener.accept(local.status());
  }

  /**
   * Starts local Spark while the user is still choosing, and has it load the classes of a first
   * query. Blocks.
   */
  public void warmUp() {
    local.warmUp(
        () ->
            service()
                .describe(
                    DataSource.ofQuery("SELECT string(id % 3), count(*) FROM range(9) GROUP BY 1"),
                    Progress.IGNORED));
  }

  @Override
  public void close() {
    local.close();
    clusters.values().forEach(Worker::close);
  }

  private Worker worker(SparkSettings settings, @Nullable Cluster cluster) {
    return new Worker(
        launch, new Wire.Start(settings, cluster), text -> statusListener.accept(text));
  }

  private Worker workerFor(Object firstArgument) {
    Object subject = firstArgument instanceof KeyedData data ? data.source() : firstArgument;
    return subject instanceof DataSource source && source.isRemote()
        ? requireNonNull(clusters.get(source.server()))
        : local;
  }
}
