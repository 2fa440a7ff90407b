"""Runs each program in programs.json, and saves the figures that it leaves in its variables."""
import json
import os
import shutil

from pyspark.sql import SparkSession

os.environ["SPARK_LOCAL_IP"] = "127.0.0.1"
spark = (SparkSession.builder.master("local[2]")
    .config("spark.ui.enabled", "false")
    .config("spark.log.level", "ERROR")
    .config("spark.driver.extraJavaOptions", "-XX:TieredStopAtLevel=1")
    # One file for each map task, and not one for each of its partitions: the same rows, sooner.
    .config("spark.shuffle.sort.bypassMergeThreshold", "0")
    .getOrCreate())
untouched = spark.conf.getAll

with open("programs.json", encoding="utf-8") as file:
    programs = json.load(file)

results = []
for program in programs:
    for name in spark.conf.getAll.keys() - untouched.keys():
        spark.conf.unset(name)
    shutil.rmtree("result", ignore_errors=True)
    print(program, flush=True)
    names = {}
    exec(program, names)
    figures = {name: value for name, value in names.items() if isinstance(value, int)}
    if "rows_per_task" in names:
        figures["rows_per_task"] = [rows for task, rows in sorted(names["rows_per_task"].items())]
    results.append(figures)

with open("results.json", "w", encoding="utf-8") as file:
    json.dump(results, file)
