/** The command line. */
@NullMarked
package skewlab.cli;

import org.jspecify.annotations.NullMarked;
