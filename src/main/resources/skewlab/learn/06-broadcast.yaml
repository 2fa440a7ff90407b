title: Broadcast
summary: No shuffle means no skew, until the small side is not small.
minutes: 5

table:
  name: orders
  rows: 100,000
  id: order_id
  columns:
    product_id:
      hot: {P-1: 35%}
      keys: 5,000
      prefix: P-

set: {operation: left-join, other-table: products, other-size: 40 MB}

steps:
  - title: Move the small side
    show: partitions
    text: >
      One product is in ${top-key-share} of the orders. The products table is ${other-size}, which
      is too large for Spark to broadcast unasked.
    predict:
      question: With a broadcast hint, how many orders are shuffled?
      answers:
        - wrong: All of them, but evenly
        - wrong: All but the hot product's
        - right: None
    controls: [broadcast]
    then: {broadcast: on}
    why: >
      Every executor gets the whole products table, so each of the ${tasks} tasks joins the orders
      that it read. The hot product is still popular, but nothing gathers its rows in one place.

  - title: The small side grows
    show: memory
    set: {broadcast: on}
    text: >
      The hint stays in the code while the catalogue grows. The driver has ${driver-memory}. It
      collects the table and builds a hash table before it sends anything.
    predict:
      question: What happens when the files reach 1.5 GiB?
      answers:
        - wrong: It fits, with room to spare
        - wrong: Spark goes back to a shuffle
        - right: The job fails
    controls:
      - other-size: [10 MB, 40 MB, 200 MB, 500 MB, 1.5 GB, 3 GB]
      - driver-memory: [4 GB, 16 GB]
    then: {other-size: 1.5 GB}
    why: >
      Files are compressed and a hash table is not. At ${growth} it needs ${in-memory}, and a job
      that was slow now runs out of memory. A larger driver only lasts until Spark's own limit.
    advice: If it fits in memory, broadcast it.
    spark: Spark obeys a hint at any size. Judge by the unpacked size, and allow for growth.

  - title: When the hint is ignored
    show: partitions
    set: {broadcast: on}
    text: The report must now list the products that nobody ordered as well, so it becomes a full outer join.
    predict:
      question: What does the hint do now?
      answers:
        - right: Nothing, and the skew is back
        - wrong: The same as before
        - wrong: It stops the job with an error
    controls:
      - operation: [left-join, inner-join, right-join, full-join]
    then: {operation: full-join}
    why: >
      A task sees only its own orders, so it cannot know that a product has no order anywhere.
      Spark never broadcasts a side whose unmatched rows must be kept. It logs a warning and
      shuffles, and one task is ${ratio} the median again.
    code: |
      ${set-up}
      # Each join has the hint. Only the first two plans have a BroadcastHashJoin.
      for how in ["left", "inner", "right", "full"]:
          print(how)
          orders.join(broadcast(products), ["product_id"], how).explain()

check:
  - question: Why does a broadcast join not suffer from a hot key?
    answers:
      - wrong: It splits the hot key among the executors
        why: It does not look at keys at all when it places rows.
      - right: The large side is never shuffled by the key
        why: Rows stay in the tasks that read them, so the tasks are as even as the input.
      - wrong: It removes duplicate keys first
        why: Every row is joined. A broadcast never changes the result.
  - question: A join with a broadcast hint ran well for months, and now the driver dies. What do you check first?
    answers:
      - right: The size of the broadcast table
        why: The driver holds all of it, unpacked, and a hint has no size check to fall back on.
      - wrong: The large side's hot keys
        why: The large side never goes to the driver, and is not shuffled.
      - wrong: The number of shuffle partitions
        why: A broadcast join has no shuffle to use them.

checklist:
  - Broadcast when one side is small and will stay small.
  - It takes several times its file size, on the driver and on every executor.
  - Look for `BroadcastHashJoin` in the plan. A hint can be ignored.
