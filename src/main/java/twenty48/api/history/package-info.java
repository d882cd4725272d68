/** Stepping through a game, and exporting it. */
@NullMarked
package twenty48.api.history;

import org.jspecify.annotations.NullMarked;
