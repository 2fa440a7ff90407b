title: Why one task gets everything
summary: Follow a coffee shop's orders through a shuffle, row by row.
minutes: 6

table:
  name: orders
  rows: 1000
  id: order_id
  columns:
    size:
      hot: {large: 90%, small: 10%}

set: {partitions: 4, salts: 4, map-tasks: 2}

steps:
  - title: A shuffle by size
    show: rows
    text: >
      A coffee shop has ${rows} orders, and ${top-key-share} of them are large. Spark shuffles
      them by `size` into ${partitions} partitions. Each partition becomes one task.
    predict:
      question: How many rows does the busiest task get?
      answers:
        - wrong: About a quarter of them
        - wrong: ${top-key-rows}, the large orders
        - right: All ${largest}
    why: >
      A row's partition is its key's hash, mod ${partitions}. Equal keys have equal hashes, so all
      the large orders travel together. Here the hash of `small` picks partition
      ${top-key-partition} too, and ${empty-partitions} tasks get nothing.
    advice: Tutorials draw 900 rows in one partition and 100 in another.
    spark: A hash does not deal keys out in turn. Two keys can share a partition while others stay empty.

  - title: Add partitions
    show: rows
    text: The first thing that most people try is more partitions.
    predict:
      question: With three times as many, how large is the largest?
      answers:
        - wrong: A third of what it is now
        - right: ${largest} rows
        - wrong: Still all of the rows
    controls:
      - partitions: [2, 4, 6, 8, 12]
    then: {partitions: 12}
    why: >
      More partitions can part two keys that collided. They can never part the rows of **one** key,
      so no count gets below ${top-key-rows}.
    advice: Raise `spark.sql.shuffle.partitions` until the stage is even.
    spark: That thins the ordinary tasks and leaves the hot key whole.

  - title: Add a salt
    show: rows
    text: >
      A **salt** is one more column to shuffle by. This one takes ${salts} values, from a hash of
      `order_id`, so each size can go ${salts} ways.
    predict:
      question: What do ${salts} salts do to ${partitions} partitions?
      answers:
        - wrong: They make them even
        - right: They make them better, but not even
        - wrong: Nothing, as the key is the same
    controls:
      - salt: [off, all]
      - salts: [2, 4, 8, 32, 128]
    then: {salt: all}
    why: >
      The partitions get ${per-partition} rows. Each pair of size and salt is hashed afresh, and
      pairs collide as keys do: the large orders reach only ${partitions-reached} partitions. Try
      more salts.
    advice: Four salts cut the hot partition into four equal parts.
    spark: Salts collide. Use several times as many as the pieces that you want.

  - title: The same salt, another type
    show: rows
    set: {salt: all}
    text: >
      Skewlab's salt is a long, from `xxhash64`. Tutorials write `pmod(hash(order_id), 4)`, which
      is an int. Both run from 0 to 3.
    predict:
      question: Do the two salts fill the partitions alike?
      answers:
        - right: No, the counts differ
        - wrong: Yes, to the row
    controls: [int-salt]
    then: {int-salt: on}
    why: >
      Now they get ${per-partition} rows, where they had ${per-partition int-salt=off}. Spark
      hashes an int's four bytes and a long's eight, so the same number lands elsewhere. Neither
      salt is better, and neither is even.

check:
  - question: One key has a third of a table's rows. You go from 200 partitions to 2,000. What happens to its task?
    answers:
      - wrong: It gets a tenth of the rows
        why: That is true of the ordinary tasks, whose many keys are dealt out again.
      - right: It keeps all of that key's rows
        why: Rows with one key have one hash, so they share a partition whatever the count.
      - wrong: It disappears
        why: It only gets another number, since the hash is taken mod a new count.
  - question: Why can four salts leave a partition nearly empty?
    answers:
      - right: Two pairs of key and salt can hash to the same partition
        why: The salt goes into the hash. It does not name a partition, so salts collide.
      - wrong: Some salt values are much rarer than others
        why: A hash of the order id gives each salt about the same number of rows.
      - wrong: Spark keeps one partition for nulls
        why: No partition is reserved. Nulls land where their hash sends them, like any key.

checklist:
  - A row's partition is `hash(key) mod N`, so one key means one task.
  - More partitions part colliding keys, and never split a key.
  - A salt splits a key, but salts collide too.
