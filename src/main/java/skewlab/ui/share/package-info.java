/** What leaves the window: exports, and the saved investigation. */
@NullMarked
package skewlab.ui.share;

import org.jspecify.annotations.NullMarked;
