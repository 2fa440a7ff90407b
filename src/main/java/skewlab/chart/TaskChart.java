package skewlab.chart;

import java.util.Arrays;

/** A chart of tasks, with its words and the way from its items to tasks' rows and back. */
public final class TaskChart {
  public final String headline;
  public final String caption;
  public final Chart chart;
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

  public int rowOf(int item) {
    return item < 0 || item >= rowOfItem.length ? Drawing.NOTHING : rowOfItem[item];
  }

  public int itemOf(int row) {
    return row < 0 || row >= itemOfRow.length ? Drawing.NOTHING : itemOfRow[row];
  }
}
