title: Sandbox
summary: Answer a "what if" with sliders, then take the data to the Fix lab.

table:
  name: orders
  rows: 1 M
  id: order_id
  columns:
    customer_id:
      hot: {big-customer: 10%}
      keys: 100,000
      prefix: C-

set:
  operation: left-join
  other-table: customers
  seconds-per-million-rows: 10
  keys: 100,000
  nulls: 20%
  hot-share: 10%
  power: 0

steps:
  - title: What if
    show: [partitions, cores]
    controls:
      - rows: [1k, 10k, 100k, 1 M, 10 M, 100 M, 1 B, 10 B]
      - keys: [2, 5, 10, 50, 200, 1k, 10k, 100k, 1 M]
      - nulls: [0%, 0.5%, 1%, 2%, 5%, 10%, 20%, 30%, 40%, 50%]
      - hot-share: [0%, 0.5%, 1%, 2%, 5%, 10%, 20%, 30%, 40%, 50%]
      - power: [0, 0.25, 0.5, 0.75, 1, 1.25, 1.5, 2]
      - partitions: [4, 8, 16, 32, 64, 100, 200, 400, 1000, 2000]
      - cores: [1, 2, 4, 8, 16, 32, 64, 128, 256]
