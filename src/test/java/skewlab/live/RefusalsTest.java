package skewlab.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import skewlab.base.BadInputException;

/** What is not Spark gets a message of its own, and a token goes nowhere else. */
class RefusalsTest {
  private static void assertRefused(String address, Login login, String message) {
    assertThatThrownBy(() -> SparkServer.at(UiAddress.of(address), login))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message)
        .hasMessageNotContaining("s3cret");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          200 | <form><input type="password"></form>    | answered with a login page
          401 | Who are you?                            | asks for a login (HTTP 401)
          200 | <html><h1>Dashboards</h1></html>        | is not a Spark UI: it answered with some other web page
          404 | Not found                               | is not a Spark UI: it has no api/v1/applications
          200 | {"status": "ok"}                        | its answer is not what Spark's API gives
          200 | [{"id": 1}]                             | its answer is not what Spark's API gives
          200 | []                                      | lists no applications
          200 | <title>Spark Master at spark://m</title> | is a Spark master's or worker's page
          200 | Spark is starting up. Please wait.      | Spark is still starting
          503 | Busy                                    | answered with an error (HTTP 503)
          """)
  void namesWhatAnswered(int status, String body, String message) throws IOException {
    try (LoopbackServer server = LoopbackServer.answering(status, body)) {
      assertRefused(server.address(), Login.NONE, message);
    }
  }

  @Test
  void aRefusedPasswordWasSentAsBasic() throws IOException {
    try (LoopbackServer server = LoopbackServer.answering(403, "")) {
      assertRefused(server.address(), Login.of("etl", "s3cret"), "refused the token or password");
      assertThat(server.logins).containsExactly("Basic ZXRsOnMzY3JldA==");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "s3cret"})
  void neverFollowsARedirectToAnotherSite(String token) throws IOException {
    try (LoopbackServer other = LoopbackServer.answering(200, "[]");
        LoopbackServer server =
            new LoopbackServer(
                LoopbackServer.redirect(
                    other.address() + "/proxy/" + token + "/api/v1/applications?t=s3cret"))) {
      assertRefused(
          server.address(), Login.of("", token), "redirects to " + other.address() + "/proxy/");
      assertThat(other.requests).isEmpty();
    }
  }

  @ParameterizedTest
  @CsvSource({"/sso/start?next=1, a login page", "/elsewhere, keeps redirecting"})
  void explainsARedirectOnTheSameSite(String location, String message) throws IOException {
    try (LoopbackServer server = new LoopbackServer(LoopbackServer.redirect(location))) {
      assertRefused(server.address(), Login.NONE, message);
    }
  }

  @Test
  void aClosedPortHasItsOwnMessage() throws IOException {
    // Bound, so that nothing else takes the port, but not listening.
    try (Socket holder = new Socket()) {
      holder.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
      assertThatThrownBy(
              () -> SparkServer.at(UiAddress.of("127.0.0.1:" + holder.getLocalPort()), Login.NONE))
          .isInstanceOf(NoAnswerException.class)
          .hasMessageFindingMatch("Nothing is listening|did not answer in time");
    }
  }

  @Test
  void aPortThatHangsUpIsAnotherServices() throws IOException {
    try (LoopbackServer server =
        new LoopbackServer(
            exchange -> {
              throw new IOException("hangs up");
            })) {
      assertRefused(server.address(), Login.NONE, "gave no whole HTTP answer");
    }
  }

  @Test
  void givesUpOnABodyThatStalls() throws IOException {
    try (LoopbackServer server =
        new LoopbackServer(exchange -> exchange.sendResponseHeaders(200, 100))) {
      UiClient client =
          new UiClient(UiAddress.of(server.address()), Login.NONE, Duration.ofMillis(100));
      assertThatThrownBy(() -> client.get("applications"))
          .hasMessageContaining("did not answer in time");
    }
  }

  @Test
  void refusesADownloadThatIsTooLarge() throws IOException {
    try (LoopbackServer server = LoopbackServer.answering(200, "x".repeat(2048))) {
      UiClient client = new UiClient(UiAddress.of(server.address()), Login.NONE, UiClient.PATIENCE);
      assertThatThrownBy(
              () -> client.download("logs", OutputStream.nullOutputStream(), 1024, bytes -> {}))
          .hasMessageContaining("sent more than 1 KiB");
    }
  }

  @Test
  void aMalformedTokenIsNotQuoted() {
    assertThatThrownBy(() -> Login.of("", "s3cret\nmore"))
        .isInstanceOf(BadInputException.class)
        .hasMessageNotContaining("s3cret");
  }

  @ParameterizedTest
  @CsvSource({
    "localhost:4040, http://localhost:4040, ''",
    "' HTTP://Driver:4041/jobs/job/?id=3 ', http://driver:4041, ''",
    "https://gw:443/jobs/7/sparkui/SQL/execution/?id=1&token=s3cret, https://gw/jobs/7/sparkui, ''",
    "http://rm:8088/proxy/application_1_2/api/v1/applications,"
        + " http://rm:8088/proxy/application_1_2, ''",
    "h:18080/history/application_1_2/1/stages/, http://h:18080, application_1_2/1",
    "http://gw/history/spark/, http://gw/history/spark, ''"
  })
  void findsTheRootOfAnyPage(String typed, String root, String historyId) {
    assertThat(UiAddress.of(typed))
        .hasToString(root)
        .extracting(UiAddress::historyId)
        .isEqualTo(historyId);
  }

  @ParameterizedTest
  @CsvSource({
    "'', not an address",
    "my driver, not an address",
    "h:99999, not an address",
    "spark://h:7077, starts with http://",
    "http://etl:s3cret@h:4040, out of the address"
  })
  void explainsABadAddress(String typed, String message) {
    assertThatThrownBy(() -> UiAddress.of(typed))
        .hasMessageContaining(message)
        .hasMessageNotContaining("s3cret");
  }
}
