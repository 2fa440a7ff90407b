/** Charts as data turned into shapes, which thin painters put on a screen or into a file. */
@NullMarked
package skewlab.chart;

import org.jspecify.annotations.NullMarked;
