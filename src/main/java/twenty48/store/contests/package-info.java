/** Contests, with their rounds, seats, bars and standings. */
@NullMarked
package twenty48.store.contests;

import org.jspecify.annotations.NullMarked;
