/** A game and its commands, as immutable values with no I/O. */
@NullMarked
package twenty48.game;

import org.jspecify.annotations.NullMarked;
