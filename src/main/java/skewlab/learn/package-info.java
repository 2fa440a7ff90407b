/** Lessons: their file format, and the figures and pictures that they compute without Spark. */
@NullMarked
package skewlab.learn;

import org.jspecify.annotations.NullMarked;
