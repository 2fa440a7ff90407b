SELECT
  id AS order_id,
  CASE
    WHEN pmod(xxhash64(id, 1), 1000) < 314 THEN NULL -- guest checkouts
    WHEN pmod(xxhash64(id, 1), 1000) < 356 THEN 'C-0000001' -- one wholesale buyer
    ELSE concat('C-', lpad(2 + pmod(xxhash64(id, 2), 99999), 7, '0'))
  END AS customer_id,
  CASE
    WHEN pmod(xxhash64(id, 3), 100) < 58 THEN 'US'
    WHEN pmod(xxhash64(id, 3), 100) < 64 THEN 'UNKNOWN'
    ELSE elt(1 + int(pmod(xxhash64(id, 4), 8)), 'GB', 'DE', 'FR', 'JP', 'BR', 'IN', 'CA', 'AU')
  END AS country,
  date_add(DATE '2026-01-01', int(pmod(xxhash64(id, 5), 365))) AS ordered_on,
  CAST(pmod(xxhash64(id, 6), 20000) / 100 AS DECIMAL(7, 2)) AS amount,
  md5(string(id)) AS receipt
FROM range(0, 2000000, 1, 8)
