title: Salting, and what it costs
summary: Salt a join, leave a count alone, and keep a distinct count right.
minutes: 9

table:
  name: orders
  rows: 100,000
  id: order_id
  columns:
    seller_id:
      hot: {S-1: 12%}
      keys: 10,000
      prefix: S-
    buyer_id:
      keys: 2,000
      prefix: B-

set: {operation: left-join, other-table: sellers, measure: buyer_id}

steps:
  - title: Salt a join
    show: [partitions, salts]
    set: {salt: hot, salts: 2}
    text: >
      Each of the hot seller's orders gets one salt. The seller's own row is copied once for every
      salt, so that each order still finds it.
    predict:
      question: Does every doubling of the salts halve the largest task?
      answers:
        - wrong: Yes, without end
        - right: Only at first
    controls:
      - salts: [2, 4, 8, 16, 32, 64, 128, 256, 512]
    then: {salts: 64}
    why: >
      The largest task falls from ${largest salt=off} rows to ${largest}. But each piece lands on top
      of ordinary rows, and some pieces land together: these ${salts} salts reach
      ${partitions-reached} partitions. The curve flattens while the copies keep growing.

  - title: What it costs
    show: partitions
    set: {salt: hot, salts: 64}
    text: Salting only the hot seller adds ${copies} rows to the other side. It is less code to salt every key.
    predict:
      question: What does salting every key add?
      answers:
        - wrong: About the same
        - wrong: Twice as much
        - right: ${copies} rows
    controls:
      - salt: [hot, all]
    then: {salt: all}
    why: >
      Every seller is now needed ${salts} times, so the small side has outgrown the ${rows} orders.
      The balance is no better, since the other keys were not the problem.
    advice: Add `rand()` as a salt to every row.
    spark: Salt only the hot keys, with a hash of a column. A retried task can draw other random salts.

  - title: A plain count needs none
    show: partitions
    text: Now count the orders of each seller. The key is the same, and so is its ${top-key-share}.
    predict:
      question: How many of the hot seller's rows reach its task?
      answers:
        - wrong: All ${top-key-rows}
        - right: One from each map task
    controls:
      - label: Operation
        options:
          Join: {operation: left-join}
          Count: {operation: aggregate}
    then: {operation: aggregate}
    why: >
      Each of the ${map-tasks} map tasks counts its own rows first, and sends one subtotal for each
      key. Sum, min, max and avg work in the same way.
    advice: Salt a skewed `groupBy`, then aggregate twice.
    spark: For these functions it already aggregates twice. A salt adds a shuffle and gains nothing.

  - title: Aggregating twice
    show: partitions
    set: {operation: collect-list, salts: 64}
    text: >
      `collect_list` cannot shrink its rows to a subtotal, so the tower is back. Group by seller and
      salt first, and then by seller alone.
    predict:
      question: Which of the two steps becomes even?
      answers:
        - right: The first
        - wrong: The second
        - wrong: Both
    controls:
      - salt: [off, hot]
    then: {salt: hot}
    why: >
      The chart shows the first step. In the second, one task still builds the whole list. So this
      pays when the first step makes the data smaller, as when you keep each salt's top ten. The
      parts must also combine: sums do, and medians do not.

  - title: A distinct count goes wrong
    show: distinct
    set: {operation: count-distinct, salt: hot, salts: 8, salt-by: buyer_id}
    text: >
      Count each salt's distinct buyers, then add up the ${salts} counts. With a salt from
      `buyer_id` that gives the true ${distinct}.
    predict:
      question: What does a salt from `order_id` give?
      answers:
        - wrong: The same count
        - wrong: Too few
        - right: Too many
    controls:
      - salt-by: [buyer_id, order_id]
      - salts: [2, 4, 8, 16, 32]
    then: {salt-by: order_id}
    why: >
      It gives ${salted-distinct}, with no error. A buyer's orders now have different salts, and
      each of those salts counts the buyer. The salt must come from the counted column, and the Fix
      lab allows no other. Plain `count(DISTINCT)` seldom needs one.
    code: |
      ${set-up}
      hot = orders.where("seller_id = '${top-key}'")


      def add_up_salts(column):
          per_salt = (hot.groupBy(expr(f"pmod(xxhash64({column}), ${salts})"))
              .agg(expr("count(DISTINCT buyer_id) AS buyers")))
          return sum(row.buyers for row in per_salt.collect())


      distinct = add_up_salts("buyer_id")
      salted_distinct = add_up_salts("order_id")
      print("Right:", distinct, "Wrong:", salted_distinct)

check:
  - question: You salt a join's hot key 50 ways. What must happen on the other side?
    answers:
      - wrong: Its rows get a salt in the same way
        why: Then a row would meet only the orders that happen to share its salt.
      - right: That key's rows are copied, once for each salt
        why: Each order has one salt, and finds the one copy that has it too.
      - wrong: Nothing
        why: The salt is part of the join's key, so both sides need it.
  - question: You aggregate by key and salt, then by key. How do you get an average?
    answers:
      - wrong: Average the salts' averages
        why: Salts have different numbers of rows, so the small ones would weigh too much.
      - right: Add up the sums and the counts, then divide
        why: Sums and counts combine exactly. It is also what Spark does for a plain avg.

checklist:
  - Salt only the hot keys, with a hash of a column that varies within them.
  - Stop adding salts where the curve flattens.
  - Count, sum, min, max and avg need no salt.
  - Salt a distinct count only by the counted column.
