/** The rules of 2048, as immutable values with no I/O. */
@NullMarked
package twenty48.rules;

import org.jspecify.annotations.NullMarked;
