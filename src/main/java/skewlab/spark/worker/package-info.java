/** The child process itself: the only package that sees Spark. */
@NullMarked
package skewlab.spark.worker;

import org.jspecify.annotations.NullMarked;
