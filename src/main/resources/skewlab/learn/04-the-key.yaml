title: Skew belongs to the key
summary: One table is even by one column and skewed by the next.
minutes: 5

table:
  name: orders
  rows: 100,000
  id: order_id
  columns:
    customer_id:
      hot: {C-7: 18%}
      keys: 20,000
      prefix: C-
    coupon:
      nulls: 28%
      hot: {NONE: 15%}
      keys: 10,000
      prefix: SAVE-
    visitor:
      hot: {crawler: 7%, price-bot: 5%, uptime-check: 3%}
      keys: 30,000
      prefix: V-
    order_date:
      type: date
      hot: {2025-11-28: 12%}
      keys: 365
    device_id:
      keys: 30,000
      prefix: D-

steps:
  - title: The same orders, twice
    show: partitions
    set: {key: order_id}
    text: Here are ${rows} orders, shuffled by `order_id`. No two orders share one, so the partitions are even.
    predict:
      question: Will a shuffle by customer be even too?
      answers:
        - wrong: Yes, it is the same table
        - wrong: Yes, with so many customers
        - right: There is no telling from this chart
    controls:
      - key: [order_id, customer_id]
    then: {key: customer_id}
    why: >
      There are ${distinct-keys} customers, but ${top-key} is a wholesaler with ${top-key-share} of
      the orders. Its partition is ${ratio} the median. No row has changed, only the column that is
      hashed.
    advice: A key with many distinct values spreads well.
    spark: Only the share of its commonest values matters.

  - title: Where hot keys come from
    show: partitions
    text: One huge customer is the famous case. This table has three more.
    predict:
      question: Which column do you expect to be the worst?
      answers:
        - wrong: "`visitor`, because of bots"
        - wrong: "`order_date`, because of a sale"
        - right: "`coupon`, which is often missing"
    controls:
      - label: Hot key
        options:
          A huge customer: {key: customer_id}
          Bots: {key: visitor}
          A peak day: {key: order_date}
          Missing values: {key: coupon}
    then: {key: coupon}
    why: >
      Missing values are one key: ${null-share} of the coupons are null, and the placeholder `NONE`
      makes a second tower.


      Try the others. The busiest bot has ${top-key-share key=visitor} of the rows, and the peak day
      has ${top-key-share key=order_date}.

  - title: A change upstream
    show: partitions
    set: {key: device_id, nulls: 0%}
    text: >
      The shuffle by `device_id` has been even for a year. Then a new release of the app stops
      sending the id for a few of its users.
    predict:
      question: What do 5% of nulls do to the largest partition?
      answers:
        - wrong: It grows by about 5%
        - wrong: It doubles
        - right: It becomes ${ratio} the median
    controls:
      - nulls: [0%, 1%, 2%, 5%, 10%, 20%, 40%]
    then: {nulls: 5%}
    why: >
      An ordinary partition has ${median} rows, and the ${null-rows} nulls all join one of them.
      Your code did not change and the table did not grow. When a job turns slow overnight, count
      its keys and compare them with last week's.

check:
  - question: A colleague says that the orders table is skewed. What do you ask?
    answers:
      - wrong: How many rows does it have?
        why: A huge table can be even, and a small one can be skewed.
      - right: By which key?
        why: Each join, window and write shuffles by its own key, and each key has its own balance.
      - wrong: How many files is it in?
        why: Files decide how it is read. After a shuffle, only the key matters.
  - question: With 200 partitions, about what share makes a key's task three times the others?
    answers:
      - right: 1%
        why: An even partition has 0.5% of the rows. A key with 1% adds twice that on top.
      - wrong: 10%
        why: By then its task is over twenty times the others.
      - wrong: 50%
        why: Trouble starts long before a key has most of the rows.

checklist:
  - Name the key before you call anything skewed.
  - Look for nulls and placeholders, a huge customer, bots and a peak day.
  - A job that turns slow overnight often has a new hot key from upstream.
