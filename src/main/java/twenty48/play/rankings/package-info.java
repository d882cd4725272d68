/** Leaderboards. */
@NullMarked
package twenty48.play.rankings;

import org.jspecify.annotations.NullMarked;
