/** Skewlab. Its packages depend one way, as docs/architecture.md lays out. */
@NullMarked
package skewlab;

import org.jspecify.annotations.NullMarked;
