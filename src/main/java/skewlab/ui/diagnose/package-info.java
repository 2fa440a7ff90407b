/** The Diagnose screen: from a dropped log to the stage that lost the time, and why. */
@NullMarked
package skewlab.ui.diagnose;

import org.jspecify.annotations.NullMarked;
