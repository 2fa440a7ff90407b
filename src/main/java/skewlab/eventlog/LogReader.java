package skewlab.eventlog;

import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.input.BoundedInputStream;
import org.jspecify.annotations.Nullable;
import skewlab.base.BadInputException;
import skewlab.base.Pauses;
import skewlab.base.Progress;
import skewlab.base.Units;
import skewlab.run.Run;
import skewlab.run.RunBuilder;

/**
 * Reads a log once: chunks of lines are parsed on other threads, and their events applied in order.
 */
final class LogReader {
  /** More than a few parsers would only wait for the thread that reads. */
  private static final int THREADS = Math.min(4, Runtime.getRuntime().availableProcessors());

  /** Bounds the memory that chunks waiting to be parsed can take. */
  private static final long MOST_PENDING_BYTES = 8L << 20;

  private static final long NANOS_BETWEEN_REPORTS = 150_000_000;

  private record Pending(Future<ParsedLines> batch, Chunk chunk, LineChunks source) {}

  private final EventLog log;
  private final Progress progress;
  private final long storedBytes;
  private final RunBuilder run = new RunBuilder();
  private final Deque<Pending> pending = new ArrayDeque<>();
  private final ExecutorService parsers = Executors.newFixedThreadPool(THREADS);
  private final ThreadLocal<KnownShapes> shapes = ThreadLocal.withInitial(KnownShapes::new);
  private long nextReportNanos = System.nanoTime();
  private long pendingBytes;
  private long unpackedBytes;
  private long storedBytesDone;
  private long events;
  private long damagedLines;
  private @Nullable String firstDamage;
  private long nextRollover;

  private String partName = "";
  private long partLines;
  private boolean partIsCut;

  LogReader(EventLog log, Progress progress) {
    this.log = log;
    this.progress = progress;
    this.storedBytes = log.storedBytes();
  }

  Run read() {
    return readAll(() -> log.parts().forEach(part -> read(part, part::open, false)));
  }

  /** Reads on as the log grows, and reports the run whenever it has caught up with more. */
  Run follow(Duration pause, Consumer<Run> caughtUp) {
    Growth growth =
        new Growth(
            pause,
            () -> {
              applyAll();
              Run soFar = run.build();
              if (!soFar.application().complete()) {
                caughtUp.accept(soFar);
              }
              return soFar.application().complete();
            });
    return readAll(
        () -> growth.eachPart(log.parts(), part -> read(part, () -> growth.open(part), true)));
  }

  private Run readAll(Runnable readParts) {
    try {
      Limits.checkSize(log.name(), 0, storedBytes);
      log.warnings().forEach(run::warn);
      readParts.run();
      progress.report("Reading the log", 1);
    } finally {
      parsers.shutdownNow();
    }
    if (events == 0) {
      throw notOnePerLine();
    }
    if (damagedLines > 0) {
      run.warn(
          damagedLines == 1
              ? "One damaged line was skipped: " + firstDamage + "."
              : Units.whole(damagedLines)
                  + " damaged lines were skipped, from "
                  + firstDamage
                  + ".");
    }
    return run.build();
  }

  private void read(LogFile part, IOSupplier<InputStream> bytes, boolean growing) {
    partName = part.name();
    partLines = 0;
    partIsCut = false;
    boolean broken;
    try (BoundedInputStream stored =
            BoundedInputStream.builder().setInputStream(bytes.get()).get();
        InputStream text = Codec.unpack(stored)) {
      LineChunks chunks = new LineChunks(text, partName, growing);
      for (Chunk chunk = chunks.next(); chunk != null; chunk = chunks.next()) {
        stopIfCancelled();
        unpackedBytes += chunk.length();
        // A zip hides how much of it has been read, so its entries count up to their packed size.
        long done =
            storedBytesDone
                + (growing ? stored.getCount() : Math.min(stored.getCount(), part.bytes()));
        Limits.checkSize(log.name(), unpackedBytes, done);
        submit(chunk, chunks);
        report(part.entry() == null ? (double) done / Math.max(1, storedBytes) : Progress.UNKNOWN);
      }
      broken = chunks.broken();
      storedBytesDone += growing ? stored.getCount() - part.bytes() : 0;
    } catch (IOException failure) {
      stopIfCancelled();
      if (log.parts().size() == 1) {
        throw LogFinder.unreadable(partName, failure);
      }
      broken = true;
    }
    applyAll();
    stopIfCancelled();
    storedBytesDone += part.bytes();
    if (broken || partIsCut) {
      run.warn(
          partName
              + (broken ? " is cut off or damaged" : " is cut off")
              + " after line "
              + Units.whole(partLines)
              + ". Everything before that was read.");
    }
  }

  /** Only now and then: a window that repaints for every chunk takes a core from the reading. */
  private void report(double fraction) {
    if (System.nanoTime() - nextReportNanos >= 0) {
      nextReportNanos = System.nanoTime() + NANOS_BETWEEN_REPORTS;
      progress.report("Reading the log: " + (unpackedBytes >> 20) + " MiB", fraction);
    }
  }

  private void applyAll() {
    while (!pending.isEmpty()) {
      applyOldest();
    }
  }

  private void submit(Chunk chunk, LineChunks source) {
    pending.add(
        new Pending(parsers.submit(() -> ParsedLines.of(chunk, shapes.get())), chunk, source));
    pendingBytes += chunk.bytes().length;
    while (!pending.isEmpty()
        && (pendingBytes > MOST_PENDING_BYTES || pending.element().batch().isDone())) {
      applyOldest();
    }
  }

  private void applyOldest() {
    Pending oldest = pending.remove();
    pendingBytes -= oldest.chunk().bytes().length;
    ParsedLines batch = await(oldest.batch());
    oldest.source().reuse(oldest.chunk());
    for (Event event : batch.events) {
      event.applyTo(run);
      if (event instanceof Event.Rollover rollover) {
        if (rollover.number() > nextRollover) {
          run.warn(LogFinder.missingParts(nextRollover + 1, rollover.number()));
        }
        nextRollover = rollover.number() + 1;
      }
    }
    events += batch.events.size();
    if (firstDamage == null && batch.damagedLines > 0) {
      firstDamage = "line " + Units.whole(partLines + batch.firstDamagedLine) + " of " + partName;
    }
    damagedLines += batch.damagedLines;
    partLines += batch.lines;
    partIsCut |= batch.endsInsideLine;
    if (damagedLines > Limits.DAMAGED_LINES) {
      throw notOnePerLine();
    }
  }

  private BadInputException notOnePerLine() {
    if (damagedLines == 0) {
      return new BadInputException(log.name() + " ends before its first whole event.");
    }
    return new BadInputException(
        log.name()
            + " mentions Spark events, but not as one JSON object on each line, which is how Spark"
            + " writes them. If it was reformatted, open the original.");
  }

  private static ParsedLines await(Future<ParsedLines> batch) {
    try {
      return batch.get();
    } catch (InterruptedException interrupted) {
      throw Pauses.cancelled();
    } catch (ExecutionException failed) {
      if (failed.getCause() instanceof Error error) {
        throw error;
      }
      throw failed.getCause() instanceof RuntimeException unchecked
          ? unchecked
          : new IllegalStateException(failed);
    }
  }

  static void stopIfCancelled() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException();
    }
  }
}
