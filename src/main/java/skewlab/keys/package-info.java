/** How a table's rows are spread over its key, and the interface through which data is scanned. */
@NullMarked
package skewlab.keys;

import org.jspecify.annotations.NullMarked;
