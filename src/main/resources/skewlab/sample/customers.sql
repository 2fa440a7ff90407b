SELECT
  concat('C-', lpad(id, 7, '0')) AS customer_id,
  elt(1 + int(pmod(xxhash64(id), 3)), 'basic', 'plus', 'business') AS plan
FROM range(1, 100001, 1, 2)
