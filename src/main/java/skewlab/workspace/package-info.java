/** An investigation as one file. */
@NullMarked
package skewlab.workspace;

import org.jspecify.annotations.NullMarked;
