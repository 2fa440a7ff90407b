package skewlab.spark.worker;

import java.util.Optional;
import org.apache.commons.lang3.exception.ExceptionUtils;
import skewlab.keys.Cluster;

/** Tells a failed connection to a cluster from a failed query, and says what to try. */
final class ConnectionErrors {
  private ConnectionErrors() {}

  /** By their text, as the client wraps gRPC's statuses in several kinds of exception. */
  static Optional<String> explain(Throwable failure, Cluster cluster) {
    String trace = ExceptionUtils.getStackTrace(failure);
    String server = cluster.hostAndPort();
    if (trace.contains("UNAUTHENTICATED") || trace.contains("PERMISSION_DENIED: ")) {
      return Optional.of(
          server + (cluster.token().isEmpty() ? " needs a token." : " did not accept the token."));
    }
    if (trace.contains("NotSslRecordException")) {
      return Optional.of(
          server
              + " does not speak TLS. Leave use_ssl out; a token is sent without TLS only to this"
              + " computer.");
    }
    if (trace.contains("CertificateException") || trace.contains("ValidatorException")) {
      return Optional.of(
          "The certificate of "
              + server
              + " is not trusted, or is for another name. Add its authority to Java's trust"
              + " store.");
    }
    if (trace.contains("UnknownHostException")) {
      return Optional.of("There is no host called " + server + ".");
    }
    if (trace.contains("UNAVAILABLE")
        || trace.contains("RetriesExceeded")
        || trace.contains("RETRIES_EXCEEDED")
        || trace.contains("INVALID_HANDLE")
        || trace.contains("http2 exception")) {
      return Optional.of(
          "The connection to "
              + server
              + " failed or was dropped. Check that a Spark Connect server is running there, and"
              + " whether it needs ;use_ssl=true. Trying again reconnects.");
    }
    return Optional.empty();
  }
}
