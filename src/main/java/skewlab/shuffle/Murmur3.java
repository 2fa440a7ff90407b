package skewlab.shuffle;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * The hash that places a row in a shuffle. Each column's hash seeds the next, and a null column
 * leaves the hash as it is.
 */
public final class Murmur3 {
  /** The seed of the first column, and so the hash of an all-null key. */
  public static final int SEED = 42;

  private Murmur3() {}

  public static int partitionOf(int hash, int partitions) {
    return Math.floorMod(hash, partitions);
  }

  public static int hashInt(int value, int seed) {
    return finish(mix(seed, value), Integer.BYTES);
  }

  public static int hashLong(long value, int seed) {
    return finish(mix(mix(seed, (int) value), (int) (value >>> 32)), Long.BYTES);
  }

  public static int hashString(String value, int seed) {
    return hashBytes(value.getBytes(UTF_8), seed);
  }

  public static int hashBytes(byte[] value, int seed) {
    ByteBuffer bytes = ByteBuffer.wrap(value).order(ByteOrder.LITTLE_ENDIAN);
    int hash = seed;
    while (bytes.remaining() >= Integer.BYTES) {
      hash = mix(hash, bytes.getInt());
    }
    // Spark mixes each leftover byte as a signed word of its own, so no library's Murmur3 will do.
    while (bytes.hasRemaining()) {
      hash = mix(hash, bytes.get());
    }
    return finish(hash, value.length);
  }

  private static int mix(int hash, int word) {
    int scrambled = Integer.rotateLeft(word * 0xcc9e2d51, 15) * 0x1b873593;
    return Integer.rotateLeft(hash ^ scrambled, 13) * 5 + 0xe6546b64;
  }

  private static int finish(int hash, int length) {
    hash ^= length;
    hash = (hash ^ (hash >>> 16)) * 0x85ebca6b;
    hash = (hash ^ (hash >>> 13)) * 0xc2b2ae35;
    return hash ^ (hash >>> 16);
  }
}
