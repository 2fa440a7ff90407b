title: When AQE splits
summary: Spark can fix a skewed join by itself. See three cases where it will not.
minutes: 7

table:
  name: orders
  rows: 100,000
  id: order_id
  columns:
    seller_id:
      hot: {S-1: 33%}
      keys: 20,000
      prefix: S-

set: {operation: left-join, other-table: sellers, size: 1.5 GB, map-tasks: 16, cores: 32}

steps:
  - title: Spark steps in
    show: partitions
    text: >
      Adaptive query execution, or AQE, looks at a shuffle's sizes before the next stage starts.
      Here one partition is ${largest-size}, and the median is ${median-size}.
    predict:
      question: What does AQE do with the large one?
      answers:
        - wrong: It gives its task more memory
        - right: It cuts it into several tasks
        - wrong: It hashes its rows again
    controls: [aqe]
    then: {aqe: on}
    why: >
      A partition counts as skewed when it is over five times the median **and** over
      ${aqe-threshold}. Each piece reads a part of it, and all of its match on the other side. AQE
      also merges small partitions, which leaves ${tasks} tasks.

  - title: Large, but not large enough
    show: partitions
    set: {size: 600 MB}
    text: >
      On a quieter day the hot partition is ${largest-size}, beside a median of ${median-size}. That
      is still ${ratio}.
    predict:
      question: Does AQE split it?
      answers:
        - wrong: Yes, it is far over five times the median
        - right: "No"
    controls: [aqe]
    then: {aqe: on}
    why: >
      Both tests must pass, and this partition is under ${aqe-threshold}. AQE merges the small ones,
      so the ratio looks better, but the largest task has as many rows as before.
    advice: Since Spark 3.2, AQE is on and handles skew.
    spark: It goes by compressed bytes, never by rows or time. Small rows can be slow and stay under the bar.

  - title: Lower the bar
    show: partitions
    set: {size: 600 MB, aqe: on}
    text: >
      Two settings decide. The threshold says which partitions are skewed, and the advisory size
      says how large the pieces should be.
    controls:
      - aqe-threshold: [32 MB, 64 MB, 128 MB, 256 MB]
      - aqe-advisory: [16 MB, 32 MB, 64 MB]
    then: {aqe-threshold: 64 MB, aqe-advisory: 16 MB}
    why: >
      Now it splits, and the largest task is about ${largest-size}. No code has changed, which makes
      this the cheapest fix that there is.

  - title: A window
    show: partitions
    set: {aqe: on}
    text: Back to the large table, where AQE split the join. The next job ranks each seller's orders in a window.
    predict:
      question: The key and the sizes are the same. Does AQE split it?
      answers:
        - right: No, at any size
        - wrong: Yes, as it did the join
    controls:
      - operation: [left-join, window]
    then: {operation: window}
    why: >
      A rank needs all of a seller's rows in one task, or each piece would have a first place of its
      own. AQE splits joins, and never a window or an aggregation. This task keeps its ${largest}
      rows.

  - title: The wrong side of an outer join
    show: partitions
    set: {aqe: on}
    text: One more report lists every seller, with or without orders. The skewed side is no longer the side that is kept.
    predict:
      question: Does AQE split the orders in this right join?
      answers:
        - wrong: Yes, a join is a join
        - right: "No"
    controls:
      - operation: [left-join, inner-join, right-join, full-join]
    then: {operation: right-join}
    why: >
      Each piece would get a copy of the sellers, and would report those that it cannot match. So
      AQE splits either side of an inner join, the kept side of a left or right join, and neither
      side of a full one.

check:
  - question: AQE is on. A join's partition is 150 MiB, the median is 1 MiB, and it is not split. What do you change?
    answers:
      - wrong: "`skewedPartitionFactor`"
        why: It passes that test already, at far more than five times the median.
      - right: "`skewedPartitionThresholdInBytes`"
        why: The default is 256 MiB. Lower it, and the advisory size with it.
      - wrong: "`spark.sql.shuffle.partitions`"
        why: The hot key's bytes stay together, and stay under the threshold.
  - question: Which of these can AQE split?
    answers:
      - wrong: A window over a hot key
        why: A window needs all of a key's rows in one task.
      - wrong: The right side of a left join
        why: The left side would be copied to each piece, and its unmatched rows would repeat.
      - right: The left side of a left join
        why: Each left row is in one piece, and each piece has all that it could match.

checklist:
  - AQE splits a join's partition that is over five times the median and over ${aqe-threshold}.
  - It does not split windows, aggregations or the side that an outer join does not keep.
  - Look for `skew=true` in the final plan. Diagnose says why it is missing.
