// What the generated snippets are run with. The test appends the tables and the cases.
import org.apache.spark.sql.DataFrame

def table(name: String, query: String): DataFrame = {
  spark.sql(query).createTempView(name)
  spark.table(name)
}

def rows(frame: DataFrame): List[String] =
  frame.collect().toList.map(_.toSeq.map {
    case list: scala.collection.Seq[_] => list.map(_.toString).sorted
    case cell => cell
  }.mkString("|")).sorted

def check(name: String, query: String)(snippet: => DataFrame): Unit = {
  spark.conf.set("spark.sql.adaptive.enabled", "false")
  org.apache.commons.io.FileUtils.deleteQuietly(new java.io.File("result"))
  val made = snippet
  val result = if (name.startsWith("write")) spark.read.parquet("result") else made
  println(s"CASE ${if (rows(result) == rows(spark.sql(query))) "same" else "different"}: $name")
}

