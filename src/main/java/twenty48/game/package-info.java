/** A game, its history, its IDs and the reasons why a command fails, as immutable values with no I/O. */
@NullMarked
package twenty48.game;

import org.jspecify.annotations.NullMarked;
