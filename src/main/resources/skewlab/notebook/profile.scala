// Prints a line to paste into Skewlab. Keys and salt are columns or SQL expressions.
def skewlabProfile(df: org.apache.spark.sql.DataFrame, keyTexts: Seq[String], salt: String,
    partitions: Int = 200, name: String = "data", salts: Seq[Int] = Seq(128, 200)): Unit = {
  import org.apache.spark.sql.functions.{array, expr, lit, struct}
  def sql(text: String) = if (df.columns.contains(text)) "`" + text.replace("`", "``") + "`" else text
  val keys = keyTexts.map(sql)
  df.select(
    struct(keys.indices.map(i => expr(keys(i)).as("k" + i)): _*).as("k"),
    expr(keys.map("isnull(" + _ + ")").mkString(" OR ")).as("has_null"),
    expr("xxhash64(" + sql(salt) + ")").as("s"),
    expr("octet_length(string(struct(*)))").as("bytes"),
    struct(lit(name).as("name"), lit(sql(salt)).as("salt"),
      array(keys.map(lit): _*).as("keys"),
      array(keys.map(key => expr("typeof(" + key + ")")): _*).as("types")).as("about")
  ).createOrReplaceTempView("skewlab_rows")
  val query = """
QUERY""".replace("PARTITIONS", partitions.toString).replace("SALTS", salts.mkString(", "))
  println(df.sparkSession.sql(query).collect()(0).getString(0))
  df.sparkSession.catalog.dropTempView("skewlab_rows")
}
