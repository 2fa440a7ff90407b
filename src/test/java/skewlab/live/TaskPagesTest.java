package skewlab.live;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import skewlab.run.Origin;
import skewlab.run.RunBuilder;
import skewlab.run.TaskState;
import skewlab.run.Tasks;

class TaskPagesTest {
  private static final Pattern RANGE = Pattern.compile("offset=(\\d+)&length=(\\d+)");

  /** Statuses by task id. */
  private final NavigableMap<Integer, String> listed = new TreeMap<>();

  private final RunBuilder run = new RunBuilder(Origin.SPARK_UI);
  private final TaskPages pages = new TaskPages(0, 0, 100);
  private int served;

  private JsonNode taskList(String path) {
    MatchResult range = RANGE.matcher(path).results().findFirst().orElseThrow();
    var page = new ObjectMapper().createArrayNode();
    listed.entrySet().stream()
        .skip(Long.parseLong(range.group(1)))
        .limit(Long.parseLong(range.group(2)))
        .forEach(
            task ->
                page.addObject()
                    .put("taskId", task.getKey())
                    .put("index", task.getKey())
                    .put("status", task.getValue()));
    served += page.size();
    return page;
  }

  private Tasks poll() {
    served = 0;
    pages.catchUp(this::taskList, run);
    return run.build().stages().get(0).tasks();
  }

  @BeforeEach
  void runAThousandTasks() {
    IntStream.range(0, 1000).forEach(id -> listed.put(id, id == 42 ? "RUNNING" : "SUCCESS"));
  }

  @Test
  void afterTheFirstPagesItFetchesOnlyRunningAndNewTasks() {
    Tasks before = poll();
    listed.putAll(Map.of(42, "SUCCESS", 1000, "RUNNING"));
    Tasks after = poll();

    assertThat(served).isEqualTo(3);
    assertThat(after.count(TaskState.SUCCEEDED)).isEqualTo(1000);
    assertThat(after.count(TaskState.RUNNING)).isOne();
    assertThat(before.count(TaskState.SUCCEEDED)).isEqualTo(999);
  }

  @Test
  void keepsWhatTheUiForgetsAndCountsNothingTwice() {
    poll();
    listed.keySet().removeIf(id -> id < 300 && id != 42);
    IntStream.range(1000, 1300).forEach(id -> listed.put(id, "SUCCESS"));

    Tasks tasks = poll();

    assertThat(tasks.count(TaskState.SUCCEEDED)).isEqualTo(1299);
    assertThat(tasks.count(TaskState.RUNNING)).isOne();
  }

  @Test
  void aForgottenTaskDoesNotRunForEver() {
    poll();
    listed.remove(42);

    assertThat(poll().count(TaskState.RUNNING)).isZero();
  }
}
