/** Starting, playing and looking at one game. */
@NullMarked
package twenty48.play.games;

import org.jspecify.annotations.NullMarked;
