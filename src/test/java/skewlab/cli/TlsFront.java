package skewlab.cli;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLServerSocket;
import org.apache.commons.io.IOUtils;

/** Ends TLS in front of a port on loopback, as the proxy before a Connect server does. */
final class TlsFront implements AutoCloseable {
  static final String PASSWORD = "for-tests";

  private final SSLServerSocket listener;
  private final List<Socket> sockets = new CopyOnWriteArrayList<>();
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private volatile boolean dropping;

  TlsFront(Path keyStore, int target) throws Exception {
    KeyManagerFactory keys = KeyManagerFactory.getInstance("PKIX");
    keys.init(
        KeyStore.getInstance(keyStore.toFile(), PASSWORD.toCharArray()), PASSWORD.toCharArray());
    SSLContext context = SSLContext.getInstance("TLS");
    context.init(keys.getKeyManagers(), null, null);
    listener =
        (SSLServerSocket)
            context
                .getServerSocketFactory()
                .createServerSocket(0, 10, InetAddress.getLoopbackAddress());
    SSLParameters http2 = listener.getSSLParameters();
    http2.setApplicationProtocols(new String[] {"h2"});
    listener.setSSLParameters(http2);
    inBackground(
        () -> {
          while (true) {
            Socket client = listener.accept();
            if (dropping) {
              client.close();
              continue;
            }
            Socket server = new Socket(InetAddress.getLoopbackAddress(), target);
            sockets.addAll(List.of(client, server));
            inBackground(() -> client.getInputStream().transferTo(server.getOutputStream()));
            inBackground(() -> server.getInputStream().transferTo(client.getOutputStream()));
          }
        });
  }

  /** A self-signed certificate for localhost. */
  static Path createKeyStore(Path folder) throws Exception {
    Path store = folder.resolve("localhost.p12");
    new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "keytool").toString(),
            "-genkeypair",
            "-keyalg",
            "EC",
            "-dname",
            "CN=localhost",
            "-ext",
            "san=dns:localhost",
            "-keystore",
            store.toString(),
            "-storepass",
            PASSWORD)
        .start()
        .waitFor();
    return store;
  }

  int port() {
    return listener.getLocalPort();
  }

  void setDropping(boolean drops) {
    dropping = drops;
    sockets.forEach(IOUtils::closeQuietly);
  }

  @Override
  public void close() throws IOException {
    listener.close();
    setDropping(true);
    threads.shutdown();
  }

  /** Each ends with an exception when its socket closes. */
  private void inBackground(Callable<Long> work) {
    Future<Long> unused = threads.submit(work);
  }
}
