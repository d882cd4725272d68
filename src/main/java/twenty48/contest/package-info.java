/** Contests, their rounds, seats and standings, as immutable values with no I/O. */
@NullMarked
package twenty48.contest;

import org.jspecify.annotations.NullMarked;
