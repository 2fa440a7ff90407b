"""Runs each generated snippet in cases.json, and compares its result with the plain query's."""
import json
import shutil

from pyspark.sql import SparkSession

spark = SparkSession.builder.getOrCreate()
with open("cases.json", encoding="utf-8") as file:
    given = json.load(file)

tables = {name: spark.sql(query) for name, query in given["tables"].items()}
for name, table in tables.items():
    table.createTempView(name)


def rows(frame):
    return sorted(repr([sorted(cell) if isinstance(cell, list) else cell for cell in row]) for row in frame.collect())


for case in given["cases"]:
    spark.conf.set("spark.sql.adaptive.enabled", "false")
    shutil.rmtree("result", ignore_errors=True)
    names = dict(tables, spark=spark)
    exec(case["code"], names)
    result = spark.read.parquet("result") if case["name"].startswith("write") else names["result"]
    same = rows(result) == rows(spark.sql(case["query"]))
    print(f"CASE {'same' if same else 'different'}: {case['name']}", flush=True)
