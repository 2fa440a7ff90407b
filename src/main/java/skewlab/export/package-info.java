/** Findings and previews as pictures, reports and tables. */
@NullMarked
package skewlab.export;

import org.jspecify.annotations.NullMarked;
