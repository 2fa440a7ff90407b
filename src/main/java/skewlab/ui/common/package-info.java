/** Controls and helpers that several screens use. */
@NullMarked
package skewlab.ui.common;

import org.jspecify.annotations.NullMarked;
