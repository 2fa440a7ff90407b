package skewlab.ui.diagnose;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import org.jspecify.annotations.Nullable;
import skewlab.diagnosis.PlanText;
import skewlab.diagnosis.StageDiagnosis;
import skewlab.run.Fragment;
import skewlab.run.PlanNode;
import skewlab.ui.common.Nodes;

/** The query's plan, with the stage's own operators dark and the one to blame marked. */
final class PlanView {
  private static final int DEEPEST_INDENT = 30;

  private record Line(String text, String styleClass) {}

  private PlanView() {}

  static Node of(StageDiagnosis stage) {
    Fragment fragment = stage.stage().fragment();
    if (fragment == null) {
      List<String> scopes = stage.stage().info().scopes();
      return Nodes.paragraph(
          "No SQL plan is on record for this stage."
              + (scopes.isEmpty() ? "" : " Its operations are: " + String.join(", ", scopes) + "."),
          "muted");
    }
    Set<PlanNode> own = new HashSet<>(fragment.nodes());
    Map<PlanNode, Integer> childDepths = new HashMap<>();
    List<Line> lines = new ArrayList<>();
    int marked = 0;
    for (PlanNode node : fragment.planRoot().walk(any -> true)) {
      int depth = childDepths.getOrDefault(node.parent(), 0);
      boolean wrapper =
          node.name().matches("WholeStageCodegen.*|InputAdapter|ColumnarToRow|.*QueryStage");
      childDepths.put(node, wrapper ? depth : depth + 1);
      boolean isMarked = node.equals(stage.operation().node());
      marked = isMarked ? lines.size() : marked;
      if (!wrapper) {
        String text = PlanText.withoutIds(node.text()).replace('\n', ' ');
        String style =
            !own.contains(node)
                ? "elsewhere"
                : isMarked && stage.verdict().isDataSkew() ? "blamed" : "own";
        lines.add(
            new Line(
                (isMarked ? "▶ " : "  ") + "  ".repeat(Math.min(depth, DEEPEST_INDENT)) + text,
                style));
      }
    }
    ListView<Line> list =
        Nodes.withId(
            "plan",
            Nodes.styled(new ListView<>(FXCollections.observableList(lines)), "plan", "mono"));
    list.setAccessibleText("The query's plan");
    list.setCellFactory(any -> new Cell());
    list.scrollTo(Math.max(0, marked - 2));
    return list;
  }

  private static final class Cell extends ListCell<Line> {
    @Override
    protected void updateItem(@Nullable Line line, boolean empty) {
      super.updateItem(line, empty);
      getStyleClass().removeAll("elsewhere", "blamed", "own");
      setText(line == null ? null : line.text());
      if (line != null) {
        getStyleClass().add(line.styleClass());
      }
    }
  }
}
