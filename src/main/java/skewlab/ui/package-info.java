/** The window: its shell, its theme and the wiring of its screens. */
@NullMarked
package skewlab.ui;

import org.jspecify.annotations.NullMarked;
