/** Leaderboards' entries. */
@NullMarked
package twenty48.store.rankings;

import org.jspecify.annotations.NullMarked;
