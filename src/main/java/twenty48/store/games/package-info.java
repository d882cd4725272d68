/** Games, their histories and their owners. */
@NullMarked
package twenty48.store.games;

import org.jspecify.annotations.NullMarked;
