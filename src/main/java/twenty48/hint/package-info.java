/** Finds a good move by expectimax. It is given a board and never a seed, so it cannot foresee a spawn. */
@NullMarked
package twenty48.hint;

import org.jspecify.annotations.NullMarked;
