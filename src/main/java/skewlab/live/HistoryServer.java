package skewlab.live;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.LongConsumer;
import skewlab.base.BadInputException;
import skewlab.base.Progress;
import skewlab.base.Units;
import skewlab.eventlog.EventLog;
import skewlab.run.Run;

/** A History Server's applications. One is read from its log, which has more than the API tells. */
public final class HistoryServer implements SparkServer {
  private static final long MOST_DOWNLOAD_BYTES = 64L << 30;

  private final UiClient client;
  private final List<Attempt> attempts;

  HistoryServer(UiClient client, UiAddress address, List<Attempt> listed) {
    this.client = client;
    String wanted = address.historyId();
    attempts =
        listed.stream()
            .filter(
                each ->
                    wanted.isEmpty()
                        || wanted.equals(each.id())
                        || wanted.equals(each.applicationId()))
            .toList();
    if (attempts.isEmpty()) {
      throw new BadInputException(
          wanted.isEmpty()
              ? address
                  + " lists no applications. A History Server shows those whose event logs are in"
                  + " its spark.history.fs.logDirectory."
              : "The History Server at " + address + " does not list " + wanted + ".");
    }
  }

  /** Newest first, and at least one. If the address was one application's page, only its own. */
  public List<Attempt> attempts() {
    return attempts;
  }

  /** Downloads the log to a temporary file, which is gone afterwards, and reads it. */
  public Run read(Attempt attempt, Progress progress) {
    try {
      Path zip = Files.createTempFile("eventLogs-", ".zip");
      try {
        download(attempt, zip, progress);
        return EventLog.findIn(zip).get(0).read(progress);
      } finally {
        Files.deleteIfExists(zip);
      }
    } catch (IOException failure) {
      throw new BadInputException(
          "The download cannot be stored in the temporary folder: " + failure.getMessage() + ".",
          failure);
    }
  }

  private void download(Attempt attempt, Path zip, Progress progress) throws IOException {
    // The server zips as it sends, and so never says how many bytes there will be.
    progress.report("Waiting for the History Server", Progress.UNKNOWN);
    try (OutputStream out = Files.newOutputStream(zip)) {
      LongConsumer report =
          bytes ->
              progress.report(
                  "Downloading the log: " + Units.bytes((double) bytes), Progress.UNKNOWN);
      if (!client.download(attempt.apiPath() + "/logs", out, MOST_DOWNLOAD_BYTES, report)) {
        throw new BadInputException(
            "The History Server no longer has the log of " + attempt.id() + ".");
      }
    }
    try (InputStream in = Files.newInputStream(zip)) {
      byte[] start = in.readNBytes(UiClient.PAGE_START_BYTES);
      if (!new String(start, ISO_8859_1).startsWith("PK")) {
        throw client.unexpected(start);
      }
    }
  }
}
