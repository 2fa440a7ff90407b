title: Nulls first
summary: Null keys and one large customer are two problems, with two fixes.
minutes: 6

table:
  name: orders
  rows: 100,000
  id: order_id
  columns:
    customer_id:
      nulls: 31%
      hot: {C-1: 4%}
      keys: 20,000
      prefix: C-

set: {operation: left-join, other-table: customers}

steps:
  - title: Where nulls go
    show: partitions
    text: >
      Orders are left joined to customers. ${null-share} of them have no customer id, and one
      customer has placed ${top-key-share nulls=0%}.
    predict:
      question: A null matches nothing. Where does Spark send those rows?
      answers:
        - wrong: Nowhere, it skips them
        - wrong: Evenly, to every partition
        - right: All to one partition
    why: >
      A null leaves the hash at its starting value, ${top-key-hash}. So all ${null-rows} rows meet
      in partition ${top-key-partition}, only to match nothing. When that is the slow one of
      ${partitions}, suspect nulls. The small tower is the customer.

  - title: Inner against left
    show: partitions
    text: Keep the data, and change only the type of the join.
    predict:
      question: What does an inner join do to the tower of nulls?
      answers:
        - right: It removes it
        - wrong: It leaves it as it is
    controls:
      - operation: [left-join, inner-join]
    then: {operation: inner-join}
    why: >
      An inner join has no use for rows that cannot match, so Spark filters them before the shuffle.
      A left join must return them. The customer is still there, at ${ratio} the median.
    advice: Filter out null keys before every join.
    spark: Before an inner join Spark does that for you. Before a left join it changes the result.

  - title: Keep them out of the shuffle
    show: partitions
    text: The report needs every order, so the join stays a left join.
    predict:
      question: How do you lose the tower and keep the orders?
      answers:
        - wrong: Drop the rows with null keys
        - wrong: Replace null with `UNKNOWN`
        - right: Set them aside, and add them back
    controls:
      - label: Null keys
        options:
          Leave: {}
          Drop: {drop-nulls: on}
          Split off: {split-nulls: on}
    then: {split-nulls: on}
    why: >
      Join the ${shuffled} rows that have a key, and union the rest back with empty customer
      columns. The price is a second read of the input.


      Dropping draws the same chart and loses ${null-rows} orders. A placeholder would only move
      the tower.

  - title: The second problem
    show: partitions
    set: {split-nulls: on}
    text: With the nulls gone, one customer's task is still ${ratio} the median.
    predict:
      question: Can that customer's rows skip the join too?
      answers:
        - wrong: Yes, like the nulls
        - right: No, they have a match to find
    controls:
      - salt: [off, hot]
      - salts: [2, 4, 8, 16, 32, 64]
    then: {salt: hot}
    why: >
      These rows need their customer, so spread them: ${salts} salts for this key alone, and
      ${copies} extra copies of its row on the other side. The largest task falls from
      ${largest salt=off split-nulls=off} rows to ${largest}.

check:
  - question: An inner join on `=` is skewed, and a third of its keys are null. Will a null filter help?
    answers:
      - wrong: Yes, it removes the hot partition
        why: Spark has already added that filter, so these rows never reached the shuffle.
      - right: No, some other key is hot
        why: Spark filters null keys before such a join, so the tower belongs to another value.
  - question: Why deal with nulls before you salt?
    answers:
      - right: They need no match, and they hide the next problem
        why: They can skip the join altogether. What is left shows which real keys need a salt.
      - wrong: A null key cannot be salted
        why: It can, with a test for IS NULL. It does not even need copies on the other side.
      - wrong: Nulls make a join give wrong rows
        why: The result is right. It is only slow.

checklist:
  - Partition ${top-key-partition} of ${partitions} is the home of null keys.
  - In a left join, split null keys off and union them back. Do not drop them.
  - Look again after each fix. The next hot key was hidden by the first.
