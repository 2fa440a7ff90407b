def skewlab_profile(df, keys, salt, partitions=200, name="data", salts=(128, 200)):
    # Prints a line to paste into Skewlab. Keys and salt are columns or SQL expressions.
    from pyspark.sql.functions import array, expr, lit, struct
    def sql(text):
        return "`" + text.replace("`", "``") + "`" if text in df.columns else text
    keys = [sql(key) for key in ([keys] if isinstance(keys, str) else keys)]
    df.select(
        struct(*[expr(key).alias(f"k{i}") for i, key in enumerate(keys)]).alias("k"),
        expr(" OR ".join(f"isnull({key})" for key in keys)).alias("has_null"),
        expr(f"xxhash64({sql(salt)})").alias("s"),
        expr("octet_length(string(struct(*)))").alias("bytes"),
        struct(lit(name).alias("name"), lit(sql(salt)).alias("salt"),
               array(*[lit(key) for key in keys]).alias("keys"),
               array(*[expr(f"typeof({key})") for key in keys]).alias("types")).alias("about"),
    ).createOrReplaceTempView("skewlab_rows")
    query = """
QUERY""".replace("PARTITIONS", str(partitions)).replace("SALTS", ", ".join(map(str, salts)))
    print(df.sparkSession.sql(query).collect()[0][0])
    df.sparkSession.catalog.dropTempView("skewlab_rows")
