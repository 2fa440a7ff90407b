/** A key profile and a plan of fixes into a preview, its safety and its cost. */
@NullMarked
package skewlab.fixes;

import org.jspecify.annotations.NullMarked;
