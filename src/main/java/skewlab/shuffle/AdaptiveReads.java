package skewlab.shuffle;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;

/**
 * How AQE turns a shuffle's partitions into tasks: it splits large ones, then merges small ones.
 */
public final class AdaptiveReads {
  /** AQE leaves no task smaller than this, where it has a neighbour to merge it with. */
  public static final long MIN_PARTITION_BYTES = 1L << 20;

  /** Pieces that total less than this many targets are joined again. */
  public static final double MERGED_PIECE = 1.2;

  private static final double SMALL_PIECE = 0.2;

  /** One task: partitions {@code from} up to but not {@code to}, or a share of a single one. */
  public record Read(int from, int to, double share) {
    public boolean piece() {
      return share < 1;
    }
  }

  private AdaptiveReads() {}

  /**
   * The tasks of a join whose first side may be split.
   *
   * @param bytes the first side's reported sizes
   * @param blocks a partition's bytes from each map task
   * @param otherBytes the size of each partition of the other side, which is taken to be even
   */
  public static List<Read> ofJoin(
      long[] bytes, long otherBytes, IntFunction<long[]> blocks, int cores, AqeSettings settings) {
    long skewedAbove = settings.skewedAbove(bytes);
    long ordinaryMean =
        (long) Arrays.stream(bytes).filter(size -> size <= skewedAbove).average().orElse(0);
    long pieceBytes = Math.max(settings.advisoryBytes(), ordinaryMean);
    return reads(
        bytes, otherBytes, blocks, skewedAbove, pieceBytes, cores, settings.advisoryBytes());
  }

  /** The tasks after a REBALANCE hint, which splits whatever is over the advisory size. */
  public static List<Read> ofRebalance(
      long[] bytes, IntFunction<long[]> blocks, int cores, long advisoryBytes) {
    return reads(bytes, 0, blocks, advisoryBytes, advisoryBytes, cores, advisoryBytes);
  }

  /** The tasks where nothing may be split. */
  public static List<Read> ofCoalescing(
      long[] bytes, long otherBytes, int cores, long advisoryBytes) {
    return reads(
        bytes,
        otherBytes,
        partition -> new long[0],
        Long.MAX_VALUE,
        advisoryBytes,
        cores,
        advisoryBytes);
  }

  private static List<Read> reads(
      long[] bytes,
      long otherBytes,
      IntFunction<long[]> blocks,
      long splitAbove,
      long pieceBytes,
      int cores,
      long advisoryBytes) {
    long[] bothSides = Arrays.stream(bytes).map(size -> size + otherBytes).toArray();
    long perCore = (long) Math.ceil(Arrays.stream(bothSides).sum() / (double) cores);
    long groupBytes = Math.max(MIN_PARTITION_BYTES, Math.min(advisoryBytes, perCore));
    List<Read> reads = new ArrayList<>();
    int stretchStart = 0;
    for (int partition = 0; partition < bytes.length; partition++) {
      if (bytes[partition] <= splitAbove) {
        continue;
      }
      long[] own = blocks.apply(partition);
      List<Integer> starts = pieceStarts(own, pieceBytes);
      double whole = (double) Arrays.stream(own).sum();
      if (starts.size() > 1) {
        reads.addAll(coalesced(bothSides, stretchStart, partition, groupBytes));
        for (int i = 0; i < starts.size(); i++) {
          int end = i + 1 < starts.size() ? starts.get(i + 1) : own.length;
          reads.add(
              new Read(
                  partition, partition + 1, Arrays.stream(own, starts.get(i), end).sum() / whole));
        }
        stretchStart = partition + 1;
      }
    }
    reads.addAll(coalesced(bothSides, stretchStart, bytes.length, groupBytes));
    return reads;
  }

  /** The map task at which each piece starts. One map task's block is never split. */
  static List<Integer> pieceStarts(long[] blocks, long targetBytes) {
    List<Integer> starts = new ArrayList<>();
    long previous = 0;
    for (int start = 0, end; start < blocks.length; start = end) {
      long piece = blocks[start];
      for (end = start + 1; end < blocks.length && piece + blocks[end] <= targetBytes; end++) {
        piece += blocks[end];
      }
      boolean joinsPrevious =
          start > 0
              && (piece + previous < MERGED_PIECE * targetBytes
                  || Math.min(piece, previous) < SMALL_PIECE * targetBytes);
      if (joinsPrevious) {
        previous += piece;
      } else {
        starts.add(start);
        previous = piece;
      }
    }
    return starts;
  }

  static List<Read> coalesced(long[] bytes, int from, int to, long targetBytes) {
    List<Read> groups = new ArrayList<>();
    long previous = 0;
    long open = 0;
    int openStart = from;
    for (int next = from; next <= to; next++) {
      boolean atEnd = next == to;
      boolean full = atEnd || (next > openStart && open + bytes[next] > targetBytes);
      boolean small = open < MIN_PARTITION_BYTES;
      if (full && small && previous > 0 && (atEnd || previous < bytes[next])) {
        groups.add(new Read(groups.remove(groups.size() - 1).from(), next, 1));
        previous += open;
        openStart = next;
        open = 0;
      } else if (full && open > 0 && (atEnd || !small)) {
        groups.add(new Read(openStart, next, 1));
        previous = open;
        openStart = next;
        open = 0;
      }
      open += atEnd ? 0 : bytes[next];
    }
    return groups;
  }
}
