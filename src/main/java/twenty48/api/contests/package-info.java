/** Contests, their games and their standings. */
@NullMarked
package twenty48.api.contests;

import org.jspecify.annotations.NullMarked;
