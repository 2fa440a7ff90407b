/** A plan of fixes as code in PySpark, Scala and Spark SQL, and as a trial run. */
@NullMarked
package skewlab.recipes;

import org.jspecify.annotations.NullMarked;
