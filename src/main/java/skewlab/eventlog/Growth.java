package skewlab.eventlog;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;
import skewlab.base.Pauses;

/**
 * Serves a log's bytes as Spark writes them. At the end of a part that is still open, a read waits
 * for more, so a decoder never meets a cut inside a block and never has to start again.
 */
final class Growth {
  private static final String IN_PROGRESS = ".inprogress";

  private final Duration pause;
  private final BooleanSupplier caughtUp;
  private List<LogFile> earlierParts = List.of();
  private boolean hasNews = true;
  private boolean applicationEnded;

  /** {@code caughtUp} is asked before a wait, and answers whether the application has ended. */
  Growth(Duration pause, BooleanSupplier caughtUp) {
    this.pause = pause;
    this.caughtUp = caughtUp;
  }

  static boolean isBeingWritten(LogFile part) {
    if (part.entry() != null) {
      return false;
    }
    Matcher rolling = LogFinder.ROLLING_PART.matcher(part.name());
    if (!rolling.matches()) {
      return part.name().endsWith(IN_PROGRESS) && Files.exists(part.file());
    }
    return !part.folder().isEmpty()
        && Files.exists(part.file().resolveSibling("appstatus_" + rolling.group(2) + IN_PROGRESS));
  }

  /** The parts that were found, and then each that Spark adds. */
  void eachPart(List<LogFile> found, Consumer<LogFile> read) {
    int last = found.size() - 1;
    earlierParts = found.subList(0, last);
    earlierParts.forEach(read);
    for (LogFile part = found.get(last); part != null; part = after(part)) {
      read.accept(part);
    }
  }

  InputStream open(LogFile part) {
    return new Tail(part);
  }

  private static @Nullable LogFile after(LogFile part) {
    Matcher rolling = LogFinder.ROLLING_PART.matcher(part.name());
    if (!rolling.matches()) {
      return null;
    }
    String name =
        "events_"
            + (Long.parseLong(rolling.group(1)) + 1)
            + part.name().substring(rolling.end(1)).replace(".compact", "");
    Path file = part.file().resolveSibling(name);
    return Files.exists(file) ? new LogFile(part.folder() + "/" + name, 0, 0, file, null) : null;
  }

  private void awaitMore() {
    if (hasNews) {
      hasNews = false;
      applicationEnded = caughtUp.getAsBoolean();
    }
    if (!applicationEnded) {
      Pauses.sleep(pause);
    }
  }

  /** Holds no file open, so that it goes on in a copy that replaces the file, as rsync makes. */
  private final class Tail extends InputStream {
    private final LogFile part;
    private long position;

    Tail(LogFile part) {
      this.part = part;
    }

    @Override
    public int read() throws IOException {
      byte[] one = new byte[1];
      return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
      if (length == 0) {
        return 0;
      }
      while (true) {
        // Asked before reading, since Spark writes a part's last bytes before it closes the part.
        boolean closed =
            applicationEnded
                || earlierParts.contains(part)
                || !isBeingWritten(part)
                || after(part) != null;
        int read = readWhatIsThere(ByteBuffer.wrap(into, offset, length));
        if (read > 0) {
          position += read;
          hasNews = true;
          return read;
        }
        if (closed) {
          return -1;
        }
        try {
          awaitMore();
        } catch (CancellationException cancelled) {
          throw new IOException(cancelled);
        }
      }
    }

    private int readWhatIsThere(ByteBuffer into) throws IOException {
      try {
        return readFrom(part.file(), into);
      } catch (NoSuchFileException renamed) {
        return readFrom(part.file().resolveSibling(part.name().replace(IN_PROGRESS, "")), into);
      }
    }

    private int readFrom(Path file, ByteBuffer into) throws IOException {
      try (FileChannel channel = FileChannel.open(file)) {
        return channel.read(into, position);
      }
    }
  }
}
