package skewlab.ui.fixlab;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.stream.IntStream;
import skewlab.fixes.FixPlan;
import skewlab.fixes.Job;

/** The lab's earlier and undone states. A slider's whole drag is one step. */
final class History {
  record State(Job job, FixPlan plan) {
    /** The same for two states that differ only in that slider. */
    private Object apartFrom(int slider) {
      return switch (slider) {
        case 0 -> new State(job.withPartitions(1), plan);
        case 1 -> new State(job, plan.withMorePartitions(1));
        default -> new State(job, plan.with(plan.salting().withCount(1)));
      };
    }
  }

  private static final int SLIDERS = 3;
  private static final int NO_SLIDER = -1;

  private final Deque<State> earlier = new ArrayDeque<>();
  private final Deque<State> undone = new ArrayDeque<>();
  private int lastSlider = NO_SLIDER;

  void changed(State from, State to) {
    int slider =
        IntStream.range(0, SLIDERS)
            .filter(each -> from.apartFrom(each).equals(to.apartFrom(each)))
            .findFirst()
            .orElse(NO_SLIDER);
    if (slider == NO_SLIDER || slider != lastSlider) {
      earlier.push(from);
    }
    lastSlider = slider;
    undone.clear();
  }

  State undo(State now) {
    return step(earlier, undone, now);
  }

  State redo(State now) {
    return step(undone, earlier, now);
  }

  private State step(Deque<State> from, Deque<State> to, State now) {
    lastSlider = NO_SLIDER;
    if (from.isEmpty()) {
      return now;
    }
    to.push(now);
    return from.pop();
  }
}
