package skewlab.eventlog;

import skewlab.base.BadInputException;
import skewlab.base.Units;

/** The sizes past which a log is refused. docs/logs.md lists them. */
final class Limits {
  static final int LINE_BYTES = 128 << 20;
  static final int NESTING = 20_000;
  static final long UNPACKED_BYTES = 256L << 30;

  /** Real logs shrink up to about 100-fold. */
  static final int PACKING_RATIO = 500;

  static final long ANY_RATIO_BYTES = 256L << 20;
  static final int DAMAGED_LINES = 100_000;
  static final int FILES = 100_000;
  static final int FOLDER_DEPTH = 6;

  private Limits() {}

  static void checkSize(String log, long unpackedBytes, long packedBytes) {
    if (Math.max(unpackedBytes, packedBytes) > UNPACKED_BYTES) {
      throw new BadInputException(
          log
              + " holds more than "
              + Units.bytes(UNPACKED_BYTES)
              + ", the most that Skewlab reads.");
    }
    if (unpackedBytes > ANY_RATIO_BYTES && unpackedBytes / PACKING_RATIO > packedBytes) {
      throw new BadInputException(
          log
              + " unpacks to more than "
              + PACKING_RATIO
              + " times its size, which no event log does.");
    }
  }
}
