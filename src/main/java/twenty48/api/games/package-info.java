/** Starting, reading, playing and deleting one game. */
@NullMarked
package twenty48.api.games;

import org.jspecify.annotations.NullMarked;
