/** The immutable model of a Spark application: its queries, plans, stages and tasks. */
@NullMarked
package skewlab.run;

import org.jspecify.annotations.NullMarked;
