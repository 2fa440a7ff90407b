/** The child process that runs Spark, seen from the app. Nothing here loads Spark. */
@NullMarked
package skewlab.spark;

import org.jspecify.annotations.NullMarked;
