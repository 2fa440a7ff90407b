WITH counted AS (SELECT k, has_null, count(*) AS n FROM skewlab_rows GROUP BY k, has_null),
top AS (SELECT k, n FROM counted ORDER BY n DESC, k LIMIT 50),
hot AS (SELECT k FROM top ORDER BY n DESC, k LIMIT 5),
plain AS (SELECT *, spark_partition_id() AS p, 0L AS zero
  FROM (SELECT /*+ REPARTITION(PARTITIONS, k) */ * FROM counted)),
placed AS (SELECT has_null, n, array(p, spark_partition_id()) AS places
  FROM (SELECT /*+ REPARTITION(PARTITIONS, k, zero) */ * FROM plain)),
spreads AS (SELECT salted, has_null, sum(keys) AS keys, map_from_entries(collect_list((p, n))) AS m
  FROM (SELECT salted, has_null, p, count(*) AS keys, sum(n) AS n
    FROM placed LATERAL VIEW posexplode(places) AS salted, p GROUP BY 1, 2, 3) GROUP BY 1, 2),
salts AS (SELECT k, size, map_from_entries(collect_list((salt, n))) AS m
  FROM (SELECT k, size, int(pmod(s, size)) AS salt, count(*) AS n
    FROM (SELECT /*+ BROADCAST(hot) */ k, s FROM skewlab_rows LEFT SEMI JOIN hot USING (k))
    LATERAL VIEW explode(array(SALTS)) AS size GROUP BY 1, 2, 3) GROUP BY 1, 2)
SELECT to_json(named_struct('skewlab_profile', 1,
  'about', (SELECT first(about) FROM (SELECT about FROM skewlab_rows LIMIT 1)),
  'row_bytes', (SELECT avg(bytes) FROM (SELECT bytes FROM skewlab_rows LIMIT 1000)),
  'top', (SELECT collect_list(named_struct('k', k, 'n', n, 'hash', hash(k))) FROM top),
  'spreads', (SELECT collect_list(named_struct('salted', salted, 'has_null', has_null, 'keys', keys, 'n',
    transform(sequence(0, PARTITIONS - 1), i -> nvl(try_element_at(m, i), 0)))) FROM spreads),
  'salts', (SELECT collect_list(named_struct('k', k, 'n',
    transform(sequence(0, size - 1), i -> nvl(try_element_at(m, i), 0)))) FROM salts)),
  map('timestampFormat', "yyyy-MM-dd'T'HH:mm:ss.SSSSSSXXX",
    'timestampNTZFormat', "yyyy-MM-dd'T'HH:mm:ss.SSSSSS")) AS profile
