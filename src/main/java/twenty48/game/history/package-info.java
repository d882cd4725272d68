/** The record of a game's moves, in chunks that can be replayed one at a time. */
@NullMarked
package twenty48.game.history;

import org.jspecify.annotations.NullMarked;
