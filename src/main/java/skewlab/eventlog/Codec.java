package skewlab.eventlog;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import com.ning.compress.lzf.LZFInputStream;
import com.ning.compress.lzf.util.ChunkDecoderFactory;
import java.io.BufferedInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;
import net.jpountz.lz4.LZ4BlockInputStream;
import net.jpountz.lz4.LZ4Factory;
import org.jspecify.annotations.Nullable;
import org.xerial.snappy.SnappyError;
import org.xerial.snappy.SnappyInputStream;

/** The ways in which a log is compressed, told apart by its first bytes: people rename files. */
enum Codec {
  ZSTD("(\u00b5/\u00fd"),
  LZ4("LZ4Block"),
  LZF_STORED("ZV\0"),
  LZF("ZV\1"),
  SNAPPY("\u0082SNAPPY\0"),
  GZIP("\u001f\u008b");

  private static final int BUFFER_BYTES = 1 << 16;
  private static final int LONGEST_MAGIC = 8;

  /** A download may be gzipped on top of Spark's own codec. */
  private static final int MOST_LAYERS = 2;

  private final String magic;

  Codec(String magic) {
    this.magic = magic;
  }

  /** The stream's text, whether it is compressed or not. */
  static InputStream unpack(InputStream packed) throws IOException {
    InputStream stream = packed;
    for (int layer = 0; layer < MOST_LAYERS; layer++) {
      stream = new BufferedInputStream(stream, LONGEST_MAGIC);
      stream.mark(LONGEST_MAGIC);
      String start = new String(stream.readNBytes(LONGEST_MAGIC), ISO_8859_1);
      stream.reset();
      Codec codec = startingWith(start);
      if (codec == null) {
        break;
      }
      stream = new Decoded(codec, new BufferedInputStream(stream, BUFFER_BYTES));
    }
    return stream;
  }

  private static @Nullable Codec startingWith(String start) {
    for (Codec codec : values()) {
      if (start.startsWith(codec.magic)) {
        return codec;
      }
    }
    return null;
  }

  private InputStream decoder(InputStream in) throws IOException {
    return switch (this) {
      // Continuous, to get what is there of a frame that Spark has not closed yet.
      case ZSTD -> new ZstdInputStreamNoFinalizer(in).setContinuous(true);
      case LZ4 ->
          LZ4BlockInputStream.newBuilder()
              .withDecompressor(LZ4Factory.fastestInstance().safeDecompressor())
              .withStopOnEmptyBlock(false)
              .build(in);
      case LZF, LZF_STORED -> new LZFInputStream(ChunkDecoderFactory.safeInstance(), in);
      case SNAPPY -> new SnappyInputStream(in, Limits.LINE_BYTES);
      case GZIP -> new GZIPInputStream(in, BUFFER_BYTES);
    };
  }

  /** Gives all that lies before a damaged block, and then fails with an IOException. */
  private static final class Decoded extends FilterInputStream {
    private final Codec codec;

    Decoded(Codec codec, InputStream packed) throws IOException {
      super(codec.decoder(packed));
      this.codec = codec;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
      try {
        // Snappy reads on into the next block, and loses what it had if that one is cut off.
        int wanted = codec == SNAPPY ? Math.min(length, Math.max(1, in.available())) : length;
        return in.read(into, offset, wanted);
      } catch (RuntimeException | SnappyError | OutOfMemoryError damagedLength) {
        throw new IOException("a compressed block is damaged", damagedLength);
      }
    }

    /** None, so that a buffer around this stream does not read ahead into damage either. */
    @Override
    public int available() {
      return 0;
    }
  }
}
