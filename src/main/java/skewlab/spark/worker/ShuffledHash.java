package skewlab.spark.worker;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.functions;
import skewlab.keys.Residues;

/**
 * Finds the shuffle's hash by shuffling, where no function gives it. A row's partition is its hash
 * modulo the partition count, and remainders by coprime counts give that by their product.
 */
final class ShuffledHash {
  /** Coprime, few tasks in all, and a product over 2^32. */
  private static final List<Integer> WHOLE_HASH_COUNTS = List.of(37, 41, 43, 45, 47, 49);

  private ShuffledHash() {}

  static Dataset<Row> add(Dataset<Row> rows, Column[] columns, int modulus) {
    List<Integer> counts =
        modulus == Residues.WHOLE_HASH ? WHOLE_HASH_COUNTS : primePowers(modulus);
    long product = counts.stream().mapToLong(count -> count).reduce(1, Math::multiplyExact);
    Column sum = functions.lit(0L);
    for (int count : counts) {
      long others = product / count;
      long weight =
          others * BigInteger.valueOf(others).modInverse(BigInteger.valueOf(count)).longValue();
      rows =
          rows.repartition(count, columns).withColumn("of" + count, functions.spark_partition_id());
      sum = sum.plus(functions.col("of" + count).multiply(weight));
    }
    Column remainder = functions.pmod(sum, functions.lit(product));
    return rows.withColumn(
        Engine.HASH,
        functions
            .when(remainder.gt(Integer.MAX_VALUE), remainder.minus(product))
            .otherwise(remainder)
            .cast("int"));
  }

  private static List<Integer> primePowers(int number) {
    List<Integer> powers = new ArrayList<>();
    for (int prime = 2; number > 1; prime++) {
      int power = 1;
      for (; number % prime == 0; number /= prime) {
        power *= prime;
      }
      if (power > 1) {
        powers.add(power);
      }
    }
    return powers;
  }
}
