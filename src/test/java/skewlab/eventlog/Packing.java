package skewlab.eventlog;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.spark.SparkConf;
import org.apache.spark.io.LZ4CompressionCodec;
import org.apache.spark.io.LZFCompressionCodec;
import org.apache.spark.io.SnappyCompressionCodec;
import org.apache.spark.io.ZStdCompressionCodec;

/** Packs text as logs are packed: by Spark's own codecs, gzip and zip. */
public final class Packing {
  private static final int FLUSH_BYTES = 20_000;

  private Packing() {}

  /** It flushes now and then, as Spark does after some events, which ends a zstd frame. */
  static byte[] pack(String codec, byte[] plain) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = packer(codec, packed)) {
      for (int at = 0; at < plain.length; at += FLUSH_BYTES) {
        out.write(plain, at, Math.min(FLUSH_BYTES, plain.length - at));
        out.flush();
      }
    }
    return packed.toByteArray();
  }

  public static OutputStream packer(String codec, OutputStream packed) throws IOException {
    SparkConf conf = new SparkConf(false);
    return switch (codec) {
      case "zstd" -> new ZStdCompressionCodec(conf).compressedContinuousOutputStream(packed);
      case "lz4" -> new LZ4CompressionCodec(conf).compressedOutputStream(packed);
      case "lzf" -> new LZFCompressionCodec(conf).compressedOutputStream(packed);
      case "snappy" -> new SnappyCompressionCodec(conf).compressedOutputStream(packed);
      case "gzip" -> new GZIPOutputStream(packed);
      case "plain" -> packed;
      default -> throw new IllegalArgumentException(codec);
    };
  }

  static byte[] pack(String codec, String text) throws IOException {
    return pack(codec, text.getBytes(UTF_8));
  }

  static byte[] zip(Map<String, byte[]> entries) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(packed)) {
      for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
        zip.putNextEntry(new ZipEntry(entry.getKey()));
        zip.write(entry.getValue());
      }
    }
    return packed.toByteArray();
  }

  /** Parts of whole lines. */
  static List<String> split(String text, int parts) {
    List<String> lines = text.lines().toList();
    return IntStream.range(0, parts)
        .mapToObj(
            part -> lines.subList(part * lines.size() / parts, (part + 1) * lines.size() / parts))
        .map(part -> String.join("\n", part) + "\n")
        .toList();
  }
}
