package skewlab.workspace;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import skewlab.fixes.FixPlan;
import skewlab.fixes.Job;
import skewlab.fixes.LabState;
import skewlab.fixes.Operation;
import skewlab.fixes.OtherSide;
import skewlab.fixes.Preview;
import skewlab.fixes.Scenario;
import skewlab.fixes.TaskTimes;
import skewlab.keys.Field;
import skewlab.keys.KeyProfile;
import skewlab.keys.KeyValue;
import skewlab.keys.ProfileReader;
import skewlab.keys.ProfileWriter;
import skewlab.keys.Salt;
import skewlab.keys.Spread;
import skewlab.shuffle.AqeSettings;

/** The Fix lab as plain data. It holds counts and names, but no path or query of the data. */
record SavedLab(
    JsonNode profile,
    SavedJob job,
    AqeSettings aqe,
    List<String> cautions,
    FixPlan plan,
    List<FixPlan> pinned) {
  record SavedJob(
      Operation operation,
      int partitions,
      KeyProfile.Size size,
      Field measure,
      int topK,
      int cores,
      long broadcastBytes,
      boolean keyUsedAgain,
      boolean prunesTopK,
      @Nullable TaskTimes taskTimes,
      @Nullable String aqeObstacle,
      String otherName,
      List<String> otherKeys,
      long otherRows,
      long otherBytes,
      List<Match> otherMatches) {}

  record Match(KeyValue key, long rows) {}

  static SavedLab of(LabState lab) {
    Scenario scenario = lab.scenario();
    Job job = scenario.job();
    Job.Environment around = job.environment();
    OtherSide other = job.other();
    return new SavedLab(
        ProfileWriter.toJson(scenario.profile(), job.partitions()),
        new SavedJob(
            job.operation(),
            job.partitions(),
            job.size(),
            job.measure(),
            job.topK(),
            around.cores(),
            around.broadcastBytes(),
            around.keyUsedAgain(),
            around.prunesTopK(),
            around.taskTimes().orElse(null),
            around.aqeObstacle().orElse(null),
            other.name(),
            other.keys().stream().map(Field::text).toList(),
            other.rows(),
            other.bytes(),
            other.matches().entrySet().stream()
                .map(match -> new Match(match.getKey(), match.getValue()))
                .toList()),
        scenario.aqe(),
        scenario.cautions(),
        lab.plan(),
        lab.pinned());
  }

  LabState restore() {
    KeyProfile keys = ProfileReader.read(profile);
    requireWithin(job.partitions, Spread.MAX_PARTITIONS);
    requireWithin(job.size.mapTasks(), KeyProfile.Size.MAX_MAP_TASKS);
    requireWithin(job.cores, Integer.MAX_VALUE);
    OtherSide other =
        new OtherSide(
            job.otherName,
            IntStream.range(0, keys.columns().size())
                .mapToObj(i -> Field.ofText(job.otherKeys.get(i), keys.columns().get(i).type()))
                .toList(),
            job.otherRows,
            job.otherBytes,
            null,
            job.otherMatches.stream().collect(Collectors.toMap(Match::key, Match::rows)));
    Job restored =
        new Job(
            job.operation,
            job.partitions,
            job.size,
            other,
            job.measure,
            job.topK,
            new Job.Environment(
                job.cores,
                job.broadcastBytes,
                job.keyUsedAgain,
                job.prunesTopK,
                Optional.ofNullable(job.taskTimes),
                Optional.ofNullable(job.aqeObstacle)));
    Stream.concat(Stream.of(plan), pinned.stream())
        .forEach(
            each -> {
              requireWithin(each.morePartitions(), Spread.MAX_PARTITIONS);
              requireWithin(each.salting().salt().count(), Salt.MAX_COUNT);
              // Better to fail while the file is being opened than when a screen shows it.
              Preview unused = Preview.of(keys, restored, each);
            });
    return new LabState(
        new Scenario(keys, restored, aqe, null, List.of(), null, null, cautions), plan, pinned);
  }

  private static void requireWithin(int count, int most) {
    if (count < 1 || count > most) {
      throw new IllegalArgumentException("a count of " + count + " is out of range");
    }
  }
}
