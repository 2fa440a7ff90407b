title: The challenge
summary: Fix a job that you have not seen, at the lowest cost.
minutes: 6

table:
  name: clicks
  rows: 100,000
  id: click_id
  columns:
    session_id:
      nulls: 12%
      hot: {load-test: 9%, crawler: 5%}
      keys: 40,000
      prefix: s-

set:
  operation: left-join
  rows: 2 B
  other-table: sessions
  other-rows: 300 M
  other-size: 30 GB
  key-used-again: on
  salts: 8

steps:
  - title: The job
    show: partitions
    text: >
      ${rows} clicks are left joined to ${other-size} of sessions, and then counted for each
      `session_id`. Every click must be in the result.
    predict:
      question: Before you see the chart, which fix can you rule out?
      answers:
        - wrong: A salt
        - right: A broadcast
        - wrong: Splitting off null keys
    why: >
      The sessions are far over Spark's limit for a broadcast. The chart shows three hot keys: nulls,
      a load test and a crawler. The largest task is ${ratio} the median.
    advice: When a join is skewed, broadcast the smaller table.
    spark: Smaller is not small. At this size the hint makes the job fail.

  - title: Fix it
    show: partitions
    text: >
      Get the largest task within 3× the median, with the same result. Then copy or reread as few
      rows as you can.
    controls:
      - aqe
      - more-partitions
      - broadcast
      - drop-nulls
      - split-nulls
      - salt: [off, hot, all]
      - salts: [4, 8, 16, 32, 64, 128, 256]
    goal: cheapest
    why: >
      **${plan}.** Nulls can be salted too, with no copies and no second read. AQE holds back,
      because the count after the join needs the same key.

check:
  - question: Why did AQE leave this join alone?
    answers:
      - wrong: The partitions were under its threshold
        why: The hot ones are many gigabytes each.
      - wrong: It cannot split the left side of a left join
        why: That is the very side that it can split.
      - right: Splitting would have cost the count another shuffle
        why: A split join is no longer grouped by its key. `forceOptimizeSkewedJoin` accepts that extra shuffle, and so does a salt.
  - question: Your own job is slow tomorrow. What comes first?
    answers:
      - right: Compare the slowest task's time and data with the median's
        why: That tells skew from a slow machine, and every fix here assumes skew.
      - wrong: Salt the largest join
        why: It may not be the slow stage, and the cause may not be a key.
      - wrong: Double the executors
        why: If one task sets the time, you pay double and wait as long.

checklist:
  - "**Find the stage.** Open the logs of your slowest jobs in Diagnose, and start with the most time lost."
  - "**Is it skew?** The slow task must also be the big one."
  - "**Name the key,** and count its values in Keys. Look for nulls and placeholders first."
  - "**Try the cheap fixes first:** AQE's settings, then a broadcast or a rebalance, then a rewrite."
  - "**Keep the result.** Check the fix with Spark in the Fix lab before you ship it."
  - "**Measure again,** and keep watching the hot keys' shares."
