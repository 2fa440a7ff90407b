package skewlab.ui.diagnose;

/** Where each platform keeps event logs. */
enum LogHelp {
  APACHE(
      "Apache Spark",
      "Click Download beside the application in the History Server. Or copy its file or folder from"
          + " the place that spark.eventLog.dir names, which by default is:",
      "/tmp/spark-events"),
  DATABRICKS(
      "Databricks",
      "Set a log destination in the compute's advanced options, and run the job. Download the"
          + " eventlog folder from there, with its dated .gz files. Serverless compute keeps no"
          + " event log that you can fetch.",
      "<destination>/<cluster id>/eventlog/"),
  EMR(
      "EMR",
      "Open the Spark History Server from the cluster's or job run's page, and click Download. On a"
          + " running cluster the logs are also in HDFS:",
      "hdfs dfs -get /var/log/spark/apps"),
  DATAPROC(
      "Dataproc",
      "Open the Spark History Server from the cluster's web interfaces, and click Download. Or copy"
          + " the log from Cloud Storage, where spark.eventLog.dir usually points to:",
      "gs://<temp bucket>/<cluster uuid>/spark-job-history/"),
  FABRIC(
      "Fabric",
      "Open the application from the Monitor page, go on to its Spark History Server, and download"
          + " the event log from the list of applications. The driver's stdout and stderr are other"
          + " files. The download is named:",
      "eventLogs-<application id>.zip"),
  RUNNING(
      "Still running",
      "There is no need to wait: attach to its Spark UI, or open the log as it is. Skewlab follows"
          + " it as it grows, and judges a stuck task by the data that is still unread. The file,"
          + " or one in its folder, ends in:",
      ".inprogress"),
  NEVER_ON(
      "Logging was off",
      "Then there is no log of that run, but the Keys screen can find hot keys from the data alone."
          + " For the next run, make a folder and set these before Spark starts:",
      "--conf spark.eventLog.enabled=true --conf spark.eventLog.dir=<folder>");

  private final String title;
  private final String advice;
  private final String detail;

  LogHelp(String title, String advice, String detail) {
    this.title = title;
    this.advice = advice;
    this.detail = detail;
  }

  String title() {
    return title;
  }

  String advice() {
    return advice;
  }

  /** The path or command to copy. */
  String detail() {
    return detail;
  }
}
