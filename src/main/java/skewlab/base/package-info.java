/** What every package shares: units, progress and the error that users see. */
@NullMarked
package skewlab.base;

import org.jspecify.annotations.NullMarked;
