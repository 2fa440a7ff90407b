/** The Compare screen: two runs, or two profiles. */
@NullMarked
package skewlab.ui.compare;

import org.jspecify.annotations.NullMarked;
