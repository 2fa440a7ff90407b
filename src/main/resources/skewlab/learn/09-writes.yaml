title: Skew on write
summary: One slow writer, or thousands of small files? Find the way between.
minutes: 5

table:
  name: orders
  rows: 100,000
  id: order_id
  columns:
    country:
      hot: {US: 60%}
      keys: 60
      prefix: country-

set: {operation: write, size: 4 GB, map-tasks: 40, partitions: 40, salts: 8}

steps:
  - title: One file for each country
    show: partitions
    text: >
      The orders are written with a folder for each of ${distinct-keys} countries. To keep the files
      few, the job repartitions by `country` first.
    predict:
      question: How many tasks write the largest country's folder?
      answers:
        - right: One
        - wrong: As many as there are cores
        - wrong: All ${partitions}
    why: >
      It is a shuffle like any other. You get ${files} tidy files, and one task writes
      ${top-key-share} of the table, or about ${largest-size}, while the others wait.
    advice: Set `maxRecordsPerFile` to break up the large file.
    spark: The same task writes the smaller files, one after another.

  - title: Leave out the repartition
    show: [writers, files]
    text: Without a shuffle, each of the ${map-tasks} tasks that read the orders writes its own rows. Those tasks are even.
    predict:
      question: How many files does that make?
      answers:
        - wrong: ${files}, one for each country
        - wrong: ${map-tasks}, one for each task
        - right: ${files-unshuffled}
    why: >
      Every task holds some rows of every country, and opens a file for each. The write is even, and
      each later reader pays for ${files-unshuffled} small files. The last two bars show two ways
      out, which come next.
    code: |
      ${set-up}
      # Each task writes one file for each country that it holds.
      files_unshuffled = orders.select(spark_partition_id(), "country").distinct().count()
      print("Files:", files_unshuffled)

      # To make them: orders.write.partitionBy("country").parquet("result")

  - title: Salt the large country
    show: [writers, files]
    set: {salt: hot, salts: 2}
    text: Repartition by country and a salt that only the large countries get.
    predict:
      question: What do 16 salts do to the number of files?
      answers:
        - wrong: They multiply it by 16
        - right: They add at most 15
    controls:
      - salts: [2, 4, 8, 16, 32]
    then: {salts: 16}
    why: >
      The largest task falls from ${largest salt=off} rows to ${largest}, for ${files} files in
      place of ${files salt=off}. The small countries keep one file each.

  - title: Or let Spark choose
    show: partitions
    text: The `REBALANCE` hint asks AQE to cut large partitions and merge small ones, towards ${aqe-advisory} each.
    controls: [rebalance]
    then: {rebalance: on}
    why: >
      The largest task is about ${largest-size}, and there are about ${files} files. You need not
      know the hot countries, so it keeps working when they change. It needs Spark 3.2 or later,
      with AQE on.

check:
  - question: A write with `partitionBy("day")` ends with one slow task. Which line do you look for before it?
    answers:
      - right: "`repartition(\"day\")`"
        why: It gives each day one task, so the busiest day sets the time.
      - wrong: None, since `partitionBy` shuffles by itself
        why: That only chooses folders. It does not shuffle, and any task can write to any folder.
  - question: Why not simply repartition at random before the write?
    answers:
      - wrong: The tasks would be uneven
        why: They would be very even. The cost lies elsewhere.
      - wrong: Rows would land in the wrong folders
        why: A row's folder always follows from its own value.
      - right: Every task would write a file in every folder
        why: The files come to tasks times values, and most of them are tiny.

checklist:
  - Repartitioning by the folder's column gives few files and one slow writer.
  - Not repartitioning gives even writers and many small files.
  - Rebalance, or salt only the large values.
