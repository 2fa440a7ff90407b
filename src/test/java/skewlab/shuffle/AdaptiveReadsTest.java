package skewlab.shuffle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import net.jqwik.api.constraints.Size;
import org.apache.spark.MapOutputStatistics;
import org.apache.spark.scheduler.MapStatus$;
import org.apache.spark.sql.execution.CoalescedPartitionSpec;
import org.apache.spark.sql.execution.ShufflePartitionSpec;
import org.apache.spark.sql.execution.adaptive.ShufflePartitionsUtil$;
import scala.Option;
import scala.collection.immutable.Seq;
import scala.jdk.javaapi.CollectionConverters;

/** Our rules beside Spark's own functions. */
class AdaptiveReadsTest {
  @Property(seed = "6", tries = 300)
  void splitsAsSparkDoes(
      @ForAll @Size(min = 1, max = 40) List<@IntRange(max = 300) Integer> sizes) {
    long[] blocks = sizes.stream().mapToLong(size -> size).toArray();

    assertThat(AdaptiveReads.pieceStarts(blocks, 100).stream().mapToInt(start -> start).toArray())
        .isEqualTo(ShufflePartitionsUtil$.MODULE$.splitSizeListByTargetSize(blocks, 100, 0.2));
  }

  @Property(seed = "7", tries = 300)
  void coalescesAsSparkDoes(
      @ForAll @Size(min = 2, max = 40) List<@IntRange(max = 60) Integer> sizes,
      @ForAll @IntRange(min = 1, max = 12) int cores) {
    long[] bytes = sizes.stream().mapToLong(size -> (long) size * size * 1000).toArray();
    Assume.that(Arrays.stream(bytes).sum() > 0);
    long advisory = 3 << 20;

    Seq<Seq<ShufflePartitionSpec>> specs =
        ShufflePartitionsUtil$.MODULE$.coalescePartitions(
            seq(List.of(Option.apply(new MapOutputStatistics(0, bytes)))),
            seq(List.of(Option.empty())),
            advisory,
            cores,
            1 << 20,
            seq(List.of()));

    List<AdaptiveReads.Read> sparks =
        specs.isEmpty()
            ? IntStream.range(0, bytes.length)
                .mapToObj(i -> new AdaptiveReads.Read(i, i + 1, 1))
                .toList()
            : CollectionConverters.asJava(specs.head()).stream()
                .map(CoalescedPartitionSpec.class::cast)
                .map(
                    spec ->
                        new AdaptiveReads.Read(spec.startReducerIndex(), spec.endReducerIndex(), 1))
                .toList();
    assertThat(AdaptiveReads.ofCoalescing(bytes, 0, cores, advisory)).isEqualTo(sparks);
  }

  @Property(seed = "8")
  void roundsABlocksSizeAsSparkDoes(@ForAll @LongRange(max = 1L << 40) long bytes) {
    assertThat(ReportedSizes.rounded(bytes))
        .isEqualTo(MapStatus$.MODULE$.decompressSize(MapStatus$.MODULE$.compressSize(bytes)));
  }

  private static <T> Seq<T> seq(List<T> items) {
    return CollectionConverters.asScala(items).toSeq();
  }
}
