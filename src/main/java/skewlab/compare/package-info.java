/** Two runs, stage by stage. */
@NullMarked
package skewlab.compare;

import org.jspecify.annotations.NullMarked;
