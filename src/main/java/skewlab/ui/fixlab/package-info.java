/** The Fix lab: what would this fix do, what does it cost, and is it safe? */
@NullMarked
package skewlab.ui.fixlab;

import org.jspecify.annotations.NullMarked;
