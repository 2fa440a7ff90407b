/** The Keys screen: which values are hot? */
@NullMarked
package skewlab.ui.keys;

import org.jspecify.annotations.NullMarked;
