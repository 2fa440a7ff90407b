/** Spark's own rules, as pure functions. */
@NullMarked
package skewlab.shuffle;

import org.jspecify.annotations.NullMarked;
