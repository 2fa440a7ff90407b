package skewlab.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** A small web server, which notes what it is asked. */
public final class LoopbackServer implements AutoCloseable {
  static {
    // Otherwise each small answer waits 40 ms for an acknowledgement.
    System.setProperty("sun.net.httpserver.nodelay", "true");
  }

  final List<String> requests = new CopyOnWriteArrayList<>();
  final List<String> logins = new CopyOnWriteArrayList<>();
  volatile HttpHandler handler;
  private final HttpServer server;

  LoopbackServer(HttpHandler first) throws IOException {
    handler = first;
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          requests.add(exchange.getRequestMethod() + " " + exchange.getRequestURI());
          logins.addAll(exchange.getRequestHeaders().getOrDefault("Authorization", List.of()));
          handler.handle(exchange);
        });
    server.start();
  }

  public static LoopbackServer answering(int status, String body) throws IOException {
    return new LoopbackServer(exchange -> answer(exchange, status, body.getBytes(UTF_8)));
  }

  /** A proxy that serves the target under a prefix. */
  public static LoopbackServer before(String target, String prefix) throws IOException {
    return new LoopbackServer(relay(target, prefix));
  }

  static HttpHandler relay(String target, String prefix) {
    HttpClient client = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    return exchange -> {
      String path = exchange.getRequestURI().toString();
      if (!path.startsWith(prefix + "/")) {
        answer(exchange, 404, new byte[0]);
        return;
      }
      HttpRequest request =
          HttpRequest.newBuilder(URI.create(target + path.substring(prefix.length()))).build();
      HttpResponse<byte[]> relayed =
          client.sendAsync(request, HttpResponse.BodyHandlers.ofByteArray()).join();
      answer(exchange, relayed.statusCode(), relayed.body());
    };
  }

  static HttpHandler redirect(String location) {
    return exchange -> {
      exchange.getResponseHeaders().add("Location", location);
      answer(exchange, 302, new byte[0]);
    };
  }

  static void answer(HttpExchange exchange, int status, byte[] body) throws IOException {
    try (exchange) {
      exchange.sendResponseHeaders(status, body.length == 0 ? -1 : body.length);
      exchange.getResponseBody().write(body);
    }
  }

  public String address() {
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  /** As a proxy does when the application behind it is gone. It keeps its port. */
  public void loseTheApplication() {
    handler = exchange -> answer(exchange, 502, new byte[0]);
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
