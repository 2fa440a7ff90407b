/** Reads a running application's Spark UI, or a History Server, into a run. It only ever reads. */
@NullMarked
package skewlab.live;

import org.jspecify.annotations.NullMarked;
