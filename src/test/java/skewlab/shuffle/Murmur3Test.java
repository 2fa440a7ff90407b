package skewlab.shuffle;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.spark.unsafe.Platform;
import org.apache.spark.unsafe.hash.Murmur3_x86_32;

class Murmur3Test {
  @Property(seed = "1")
  void hashesNumbersAsSparkDoes(@ForAll long value, @ForAll int seed) {
    assertThat(Murmur3.hashLong(value, seed)).isEqualTo(Murmur3_x86_32.hashLong(value, seed));
    assertThat(Murmur3.hashInt((int) value, seed))
        .isEqualTo(Murmur3_x86_32.hashInt((int) value, seed));
  }

  @Property(seed = "2")
  void hashesBytesAsSparkDoes(@ForAll byte[] value, @ForAll int seed) {
    assertThat(Murmur3.hashBytes(value, seed))
        .isEqualTo(
            Murmur3_x86_32.hashUnsafeBytes(value, Platform.BYTE_ARRAY_OFFSET, value.length, seed));
  }
}
