package skewlab.ui.diagnose;

import java.util.Arrays;
import skewlab.chart.Chart;
import skewlab.chart.Drawing;

/** A chart of tasks, with its words and the way from its items to tasks' rows and back. */
final class TaskChart {
  final String headline;
  final String caption;
  final Chart chart;
  private final int[] rowOfItem;
  private final int[] itemOfRow;

  /** An item that stands for no task has {@link Drawing#NOTHING} as its row. */
  TaskChart(String headline, String caption, Chart chart, int[] rowOfItem, int taskCount) {
    this.headline = headline;
    this.caption = caption;
    this.chart = chart;
    this.rowOfItem = rowOfItem;
    itemOfRow = new int[taskCount];
    Arrays.fill(itemOfRow, Drawing.NOTHING);
    for (int item = 0; item < rowOfItem.length; item++) {
      if (rowOfItem[item] != Drawing.NOTHING) {
        itemOfRow[rowOfItem[item]] = item;
      }
    }
  }

  int rowOf(int item) {
    return item < 0 || item >= rowOfItem.length ? Drawing.NOTHING : rowOfItem[item];
  }

  int itemOf(int row) {
    return row < 0 || row >= itemOfRow.length ? Drawing.NOTHING : itemOfRow[row];
  }
}
