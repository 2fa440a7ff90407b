/** The Learn screen: lessons and a sandbox. */
@NullMarked
package skewlab.ui.learn;

import org.jspecify.annotations.NullMarked;
