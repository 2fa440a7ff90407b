title: Skew, or a slow node?
summary: Read four real logs, and call each one before Skewlab does.
minutes: 6

code: |
  import time

  from pyspark.sql import SparkSession
  from pyspark.sql.functions import expr, spark_partition_id

  spark = SparkSession.builder.getOrCreate()
  orders = spark.range(0, 100_000, 1, 4)

  # Two slow stages to compare in the Spark UI, or to open in Diagnose.
  # Skew: one task has the most rows, and they take time.
  skewed = orders.repartition(8, expr("if(id % 10 < 6, 0, id)"))
  (skewed.selectExpr("sha2(repeat(string(id), 100), 512)")
      .write.format("noop").mode("overwrite").save())
  skewed.groupBy(spark_partition_id()).count().show()


  # A straggler: the rows are even, and one task waits for something else.
  def wait_in_one_task(task, rows):
      time.sleep(1 if task == 3 else 0)
      return rows


  print(spark.sparkContext.parallelize(range(800), 4)
      .mapPartitionsWithIndex(wait_in_one_task).glom().map(len).collect())

steps:
  - title: The first log
    show: [tasks, timeline]
    set: {log: whale-join}
    text: >
      Each dot is a task. It is higher if it ran longer, and further right if it read more. Ask one
      thing: **is the slow task also the big one?**
    predict:
      question: What is your call?
      answers:
        - right: A hot key
        - wrong: A slow machine
        - wrong: One unlucky task
    why: >
      The slowest task read ${slowest-size}, against a median of ${median-size}. Its data explains
      its time, and the data came from a shuffle, so a key sent it there. It would be slow on any
      machine, on every run.

  - title: The second log
    show: [tasks, timeline]
    set: {log: slow-executor}
    text: Several tasks are slow this time. Look at how much they read, and at where they ran.
    predict:
      question: What is your call?
      answers:
        - wrong: Several hot keys
        - right: A slow machine
        - wrong: Some unlucky tasks
    why: >
      The slowest task read ${slowest-size} and the median ${median-size}, so it is not the data.
      The slow tasks all ran on one executor. Check that machine, or let speculation rerun its tasks
      elsewhere.
    advice: A maximum far above the median means skew.
    spark: In time alone it does not. Compare the sizes as well.

  - title: The third log
    show: [tasks, timeline]
    set: {log: one-slow-task}
    text: This stage sat at one task short of ${tasks} for nearly all of its ${stage-time}.
    predict:
      question: What is your call?
      answers:
        - wrong: A hot key
        - wrong: A slow machine
        - right: One unlucky task
    why: >
      It looks like skew on a progress bar, but the task read only ${slowest-size}, and its
      neighbours on the same executor were quick. It waited for something, such as a lock or a call
      to another system. A salt would change nothing.

  - title: The fourth log
    show: [tasks, timeline]
    set: {log: one-big-file}
    text: The slow task is the big one again. Read the caption before you answer.
    predict:
      question: What is your call?
      answers:
        - wrong: A hot key
        - right: One large file
        - wrong: A slow machine
    why: >
      It is skew, with ${slowest-size} against ${median-size}. But this stage read files and not a
      shuffle, so no key is to blame. Use a format that Spark can split, or repartition straight
      after reading.

check:
  - question: The slowest task took twenty times the median and read the same bytes. What do you try?
    answers:
      - wrong: Salt the join key
        why: A salt evens out data, and the data is already even.
      - wrong: More shuffle partitions
        why: Smaller tasks do not help a task that is slow for another reason.
      - right: See where it ran, and what it waited for
        why: When size does not explain the time, look at the executor, at GC and at outside calls.
  - question: You rerun a job on the same data. Which result points to skew?
    answers:
      - right: The same partition is slow, on another executor
        why: A hash sends the same key to the same partition every time, wherever its task runs.
      - wrong: Another partition is slow, on the same executor
        why: Slowness that stays with the executor belongs to the machine.

checklist:
  - Slow and big is skew. Slow and ordinary is not.
  - Slow tasks that share an executor point to the machine.
  - A big task that read files needs better input, not a salt.
