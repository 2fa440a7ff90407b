/** Turns a run into findings: which stage lost time, why, and what to do next. */
@NullMarked
package skewlab.diagnosis;

import org.jspecify.annotations.NullMarked;
