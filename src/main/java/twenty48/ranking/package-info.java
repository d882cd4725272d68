/** Leaderboards and their entries, as immutable values with no I/O. */
@NullMarked
package twenty48.ranking;

import org.jspecify.annotations.NullMarked;
