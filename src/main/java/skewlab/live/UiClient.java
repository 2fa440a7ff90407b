package skewlab.live;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;
import skewlab.base.BadInputException;
import skewlab.base.Pauses;
import skewlab.base.Units;

/** Sends GET requests to one site, and to no other. Interrupting the thread cancels one. */
final class UiClient {
  static final Duration PATIENCE = Duration.ofSeconds(30);
  static final int PAGE_START_BYTES = 1 << 16;

  /** A History Server replays a whole log before it sends the first byte of it. */
  private static final int DOWNLOAD_PATIENCE_FACTOR = 20;

  private static final Duration CONNECT_PATIENCE = Duration.ofSeconds(10);
  private static final int MOST_REDIRECTS = 5;
  private static final int MOST_ANSWER_BYTES = 256 << 20;

  private static final ObjectMapper JSON =
      new ObjectMapper(
          JsonFactory.builder()
              .streamReadConstraints(
                  StreamReadConstraints.builder().maxStringLength(MOST_ANSWER_BYTES).build())
              .build());

  final Refusals refusals;
  private final UiAddress address;
  private final Login login;
  private final Duration patience;
  private final HttpClient http =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .followRedirects(HttpClient.Redirect.NEVER)
          .proxy(HttpClient.Builder.NO_PROXY)
          .connectTimeout(CONNECT_PATIENCE)
          .build();
  private String lastDate = "";

  /** It gives up when the server has sent nothing for as long as its patience. */
  UiClient(UiAddress address, Login login, Duration patience) {
    this.address = address;
    this.login = login;
    this.patience = patience;
    refusals = new Refusals(address, login);
  }

  /** What the API has at a path below api/v1, which must be there. */
  JsonNode get(String path) {
    return find(path).orElseThrow(() -> refusals.status(404));
  }

  /** Empty if the API has no such thing, or no longer has it. */
  Optional<JsonNode> find(String path) {
    return bytes("api/v1/" + path).map(this::parse);
  }

  private JsonNode parse(byte[] answer) {
    try {
      JsonNode json = JSON.readTree(answer);
      if (json.isContainerNode()) {
        return json;
      }
    } catch (IOException notJson) {
      // Explained below, by what the page says.
    }
    throw unexpected(answer);
  }

  BadInputException unexpected(byte[] answer) {
    return refusals.page(new String(answer, 0, Math.min(answer.length, PAGE_START_BYTES), UTF_8));
  }

  /** One of the UI's own pages. */
  Optional<String> page(String path) {
    return bytes(path).map(html -> new String(html, UTF_8));
  }

  private Optional<byte[]> bytes(String path) {
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    Optional<HttpHeaders> headers =
        fetch(path, "gzip", new Body(body, MOST_ANSWER_BYTES, patience, bytes -> {}));
    if (headers.isEmpty() || !headers.get().allValues("Content-Encoding").contains("gzip")) {
      return headers.map(found -> body.toByteArray());
    }
    try (InputStream unpacked = new GZIPInputStream(new ByteArrayInputStream(body.toByteArray()))) {
      return Optional.of(unpacked.readNBytes(MOST_ANSWER_BYTES));
    } catch (IOException damaged) {
      throw refusals.failure(damaged);
    }
  }

  /** Returns whether the API has it. */
  boolean download(String path, OutputStream into, long mostBytes, LongConsumer bytesSoFar) {
    Body body =
        new Body(into, mostBytes, patience.multipliedBy(DOWNLOAD_PATIENCE_FACTOR), bytesSoFar);
    return fetch("api/v1/" + path, "identity", body).isPresent();
  }

  /** The time on the last answer, to the second. This computer's clock may differ by far more. */
  long serverMillis() {
    try {
      return ZonedDateTime.parse(lastDate, DateTimeFormatter.RFC_1123_DATE_TIME)
          .toInstant()
          .toEpochMilli();
    } catch (DateTimeException undated) {
      return System.currentTimeMillis();
    }
  }

  static String segment(String id) {
    return URLEncoder.encode(id, UTF_8).replace("+", "%20");
  }

  private Optional<HttpHeaders> fetch(String path, String encoding, Body body) {
    URI uri = address.root().resolve(path);
    for (int redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
      HttpResponse<Void> answer = send(uri, encoding, body);
      int status = answer.statusCode();
      Optional<String> location = answer.headers().firstValue("Location");
      if (status == 200) {
        lastDate = answer.headers().firstValue("Date").orElse("");
        return Optional.of(answer.headers());
      }
      if (status == 404) {
        return Optional.empty();
      }
      if (status / 100 != 3 || location.isEmpty()) {
        throw refusals.status(status);
      }
      uri = redirected(uri, location.get());
    }
    throw refusals.notSpark("it keeps redirecting");
  }

  private URI redirected(URI from, String location) {
    try {
      URI to = from.resolve(new URI(location));
      BadInputException refusal = refusals.redirect(from, to);
      if (refusal != null) {
        throw refusal;
      }
      return to;
    } catch (URISyntaxException malformed) {
      throw refusals.notSpark("it redirects to something that is no address");
    }
  }

  /** The client's own time-out stops at the headers, so the wait for the body is watched here. */
  private HttpResponse<Void> send(URI uri, String encoding, Body body) {
    HttpRequest.Builder request = HttpRequest.newBuilder(uri).header("Accept-Encoding", encoding);
    login.sign(request);
    CompletableFuture<HttpResponse<Void>> answer =
        http.sendAsync(
            request.build(),
            head ->
                head.statusCode() == 200
                    ? HttpResponse.BodySubscribers.ofByteArrayConsumer(
                        chunk -> chunk.ifPresent(body::write))
                    : HttpResponse.BodySubscribers.discarding());
    try {
      while (true) {
        long before = body.count.get();
        try {
          return answer.get(body.patience.toMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException slow) {
          if (body.count.get() == before) {
            throw refusals.silence();
          }
        }
      }
    } catch (InterruptedException interrupted) {
      throw Pauses.cancelled();
    } catch (ExecutionException failed) {
      throw requireNonNullElse(
          body.refusal, refusals.failure(requireNonNullElse(failed.getCause(), failed)));
    } finally {
      answer.cancel(true);
    }
  }

  /** Where an answer's bytes go, on the HTTP client's threads. */
  private final class Body {
    final AtomicLong count = new AtomicLong();
    final Duration patience;
    volatile @Nullable BadInputException refusal;
    private final OutputStream into;
    private final long mostBytes;
    private final LongConsumer bytesSoFar;

    Body(OutputStream into, long mostBytes, Duration patience, LongConsumer bytesSoFar) {
      this.patience = patience;
      this.into = into;
      this.mostBytes = mostBytes;
      this.bytesSoFar = bytesSoFar;
    }

    void write(byte[] chunk) {
      if (count.addAndGet(chunk.length) > mostBytes) {
        throw refuse(
            address
                + " sent more than "
                + Units.bytes((double) mostBytes)
                + " in one answer, the most that Skewlab takes.");
      }
      try {
        into.write(chunk);
      } catch (IOException failure) {
        throw refuse("The download cannot be stored: " + failure.getMessage() + ".");
      }
      bytesSoFar.accept(count.get());
    }

    private BadInputException refuse(String message) {
      BadInputException refused = new BadInputException(message);
      refusal = refused;
      return refused;
    }
  }
}
