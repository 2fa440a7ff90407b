package skewlab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import skewlab.spark.PySpark;
import skewlab.spark.SparkHub;

/** Scans through a real Spark Connect server on loopback, which wants a token. */
@PySpark.Needed
class ClusterTest {
  private static final String TOKEN = "open-sesame-4711";
  private static final List<String> KEYS =
      List.of("keys", "--json", "--key=k", "--sql=SELECT id % 2 AS k FROM range(5)");

  @TempDir static Path folder;

  private static Process server;
  private static int port;
  private static Path keyStore;
  private static SparkHub spark;

  @BeforeAll
  static void startServer() throws Exception {
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
    server =
        PySpark.start(
            folder,
            "spark-submit",
            "--conf",
            "spark.connect.grpc.binding.address=127.0.0.1",
            "--conf",
            "spark.connect.grpc.binding.port=" + port,
            "--conf",
            "spark.connect.authenticate.token=" + TOKEN,
            "--class",
            "org.apache.spark.sql.connect.service.SparkConnectServer",
            "spark-internal");
    keyStore = TlsFront.createKeyStore(folder);
    spark =
        new SparkHub(
            new SparkHub.Launch(
                List.of(
                    "-XX:TieredStopAtLevel=1",
                    "-Djavax.net.ssl.trustStore=" + keyStore,
                    "-Djavax.net.ssl.trustStorePassword=" + TlsFront.PASSWORD),
                Map.of()));
    while (!listens()) {
      assertThat(server.isAlive()).as(PySpark.output(folder)).isTrue();
      Thread.sleep(200);
    }
  }

  @AfterAll
  static void stopServer() {
    spark.close();
    PySpark.stop(server);
  }

  @ParameterizedTest
  @MethodSource("skewlab.cli.RealShuffle#all")
  void previewEqualsARealShuffle(RealShuffle real) throws IOException {
    real.assertPreviewedExactly(
        spark,
        Stream.concat(real.source().stream(), Stream.of(remote(port, ";token=" + TOKEN))).toList());
  }

  @Test
  void refusesACommandAndKeepsTheTokenOffCommandLines() {
    Path target = folder.resolve("written");

    for (String command :
        List.of(
            "INSERT OVERWRITE DIRECTORY '%s' USING csv SELECT 1",
            "FROM range(3) INSERT OVERWRITE DIRECTORY '%s' USING csv SELECT id")) {
      assertThat(
              Answer.on(
                      spark,
                      List.of(
                          "keys",
                          "--key=id",
                          "--sql",
                          command.replace("%s", target.toString()),
                          remote(port, ";token=" + TOKEN)))
                  .exitCode())
          .isEqualTo(2);
    }

    assertThat(target).doesNotExist();
    assertThat(
            ProcessHandle.current()
                .children()
                .map(child -> child.info().commandLine().orElse(""))
                .filter(line -> line.contains("trustStore")))
        .isNotEmpty()
        .noneMatch(line -> line.contains(TOKEN));
  }

  @Test
  void overTlsSaysThatATokenIsWrongOrTheConnectionDroppedAndThenWorksAgain() throws Exception {
    try (TlsFront front = new TlsFront(keyStore, port)) {
      assertThat(keys(front, "guess-1234").err())
          .contains("did not accept the token")
          .doesNotContain("guess-1234");
      assertThat(keys(front, TOKEN).json().get("totalRows").asInt()).isEqualTo(5);

      front.setDropping(true);
      assertThat(keys(front, TOKEN).err()).contains("failed or was dropped").doesNotContain(TOKEN);

      front.setDropping(false);
      assertThat(keys(front, TOKEN).json().get("totalRows").asInt()).isEqualTo(5);
    }
  }

  private static Answer keys(TlsFront front, String token) {
    return Answer.on(
        spark,
        Stream.concat(
                KEYS.stream(), Stream.of(remote(front.port(), ";use_ssl=true;token=" + token)))
            .toList());
  }

  private static String remote(int at, String parameters) {
    return "--remote=sc://localhost:" + at + "/" + parameters;
  }

  private static boolean listens() {
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
      return socket.isConnected();
    } catch (IOException notYet) {
      return false;
    }
  }
}
