package skewlab.ui.learn;

/** One page of a lesson, which a clicker takes through its parts. */
interface Page {
  String title();

  /** Does what the learner would do next, or returns false if the page has no more. */
  boolean advance();

  /** Goes back to the page's start, or returns false if it is there already. */
  boolean restart();
}
