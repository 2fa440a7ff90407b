title: 199 of 200
summary: Play a stage on its cores, then pay for twice as many.
minutes: 5

table:
  name: orders
  rows: 100,000
  id: order_id
  columns:
    customer_id:
      type: bigint
      hot: {0: 30%}
      keys: 20,000

set: {operation: left-join, other-table: customers, rows: 2 B, seconds-per-million-rows: 10}

steps:
  - title: Play the stage
    show: cores
    text: >
      A join reads ${rows} orders in ${partitions} tasks on ${cores} cores. Guests all have the
      customer id `${top-key}`, and they placed ${top-key-share} of the orders.
    predict:
      question: How does the stage spend most of its time?
      answers:
        - wrong: With every core busy
        - right: With one core busy
        - wrong: Waiting for tasks to be handed out
    why: >
      All tasks but one are done after ${all-but-one-time}. The stage ends with its last task, at
      ${stage-time}. The cores are idle for ${idle-share} of their time, and you pay for all of it.

  - title: Double the cluster
    show: cores
    text: The job takes ${stage-time}, and it is late every night. Someone offers more machines.
    predict:
      question: How long does it take on twice the cores?
      answers:
        - wrong: Half as long
        - wrong: About a quarter less
        - right: Just as long
    controls:
      - cores: [8, 16, 32, 64]
    then: {cores: 16}
    why: >
      Still ${stage-time}. One task runs on one core, so no cluster beats the longest task. You
      only get to the last task sooner, and the idle share grows to ${idle-share}.
    advice: A slow stage needs more executors.
    spark: They help while tasks are queuing. At best they let the hot task start sooner.

  - title: Split the task instead
    show: cores
    set: {cores: 16, salts: 64}
    text: Keep the ${cores} cores, and spread the guests' orders over ${salts} salts.
    predict:
      question: The work is the same. What happens to the time?
      answers:
        - right: It falls to a fraction
        - wrong: It stays, as no row has gone
    controls:
      - salt: [off, hot]
      - cores: [8, 16, 32, 64]
    then: {salt: hot}
    why: >
      The stage takes ${stage-time}, because every core has work almost to the end. Now more cores
      pay off too: on 32 it takes ${stage-time cores=32}.

  - title: The same shape in a real log
    show: timeline
    set: {log: sample}
    text: This is a real join, with null keys. Each bar is a task, as Spark logged it.
    why: >
      The median task took ${median-time} and the slowest ${slowest-time}, of a stage of
      ${stage-time}. Most of the stage is that one bar, and no cluster would shorten it.
    advice: Turn on speculation, and Spark will rerun the slow task.
    spark: The copy reads the same partition, so it is just as slow.
    code: |
      from pyspark.sql import SparkSession

      spark = SparkSession.builder.getOrCreate()
      spark.conf.set("spark.sql.adaptive.enabled", "false")

      # Watch the progress bar wait for its last task. Raise the rows to make it wait longer.
      orders = spark.range(0, 200_000, 1, 4).selectExpr(
          "id AS order_id", "if(id % 10 < 3, NULL, id) AS customer_id")
      (orders.repartition(200, "customer_id")
          .selectExpr("sha2(repeat(string(order_id), 100), 512)")
          .write.format("noop").mode("overwrite").save())

check:
  - question: A stage has sat at 199 of 200 for an hour. What is the most that more cores could have done?
    answers:
      - wrong: Shared the last task among them
        why: A task is never shared. It runs on one core from start to end.
      - right: Started the last task earlier
        why: With fewer tasks queuing it starts sooner, but it runs as long as before.
      - wrong: Halved the last task's rows
        why: Its rows follow from the key and the partition count, and cores change neither.
  - question: When does a larger cluster shorten a stage in proportion?
    answers:
      - wrong: When one task holds most of the data
        why: Then that task sets the time, and the new cores sit idle.
      - wrong: Always
        why: A stage is never shorter than its longest task.
      - right: When there are many tasks of about one size
        why: Then tasks are queuing, and each new core takes its share of them.

checklist:
  - A stage lasts at least as long as its longest task.
  - Even out the tasks first. Add cores afterwards.
